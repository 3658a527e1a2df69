package org.arkush.app.web;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.function.Predicate;
import org.arkush.app.matches.Match;
import org.arkush.app.matches.Matches;
import org.arkush.app.store.Company;

/** Opens matches for those who take part in them. */
@Singleton
final class MatchAccess {
    static final Duration KEPT_FOR = Duration.ofSeconds(10);

    private static final int MOST_KEPT = 256;

    private final Matches matches;
    /** Holds a match in memory between the requests of a client that has no socket. */
    private final Cache<String, Match> recent = CacheBuilder.newBuilder()
            .maximumSize(MOST_KEPT)
            .expireAfterWrite(KEPT_FOR)
            .build();

    @Inject
    MatchAccess(Matches matches) {
        this.matches = matches;
    }

    /** Another's match is as good as absent. */
    Match open(String id, Visitor visitor) {
        return open(id, company -> company.member(visitor.id()).isPresent(), "web.no-match");
    }

    Match open(String id, Predicate<Company> admits, String otherwise) {
        return keep(matches.open(matches.find(id)
                .filter(stored -> admits.test(stored.company()))
                .orElseThrow(() -> new Denial(HttpStatus.NOT_FOUND, otherwise))));
    }

    Match keep(Match match) {
        recent.put(match.header().id(), match);
        return match;
    }

    void releaseIdle() {
        recent.cleanUp();
    }
}
