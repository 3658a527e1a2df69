package org.arkush.web.routes;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Optional;
import org.arkush.api.options.OptionType;
import org.arkush.core.people.Person;
import org.arkush.core.tournament.Board;
import org.arkush.core.tournament.Club;
import org.arkush.core.tournament.Criterion;
import org.arkush.core.tournament.Format;
import org.arkush.core.tournament.Member;
import org.arkush.core.tournament.Plan;
import org.arkush.core.tournament.Result;
import org.arkush.core.tournament.Table;
import org.arkush.engine.setup.Player;
import org.arkush.engine.words.Words;
import org.jspecify.annotations.Nullable;

/** A club as its leader or a member sees it. {@code openapi.yaml} explains each field. */
record ClubJson(
        String id,
        int revision,
        String name,
        String game,
        String format,
        @Nullable Integer plannedRounds,
        @Nullable String computer,
        boolean timed,
        boolean leading,
        @Nullable Integer you,
        @Nullable String yourMatch,
        List<ClubMember> members,
        List<List<ClubBoard>> rounds,
        List<String> criteria,
        List<Standing> standings,
        boolean betweenRounds,
        boolean paused,
        boolean over,
        boolean latest,
        List<String> earlier) {

    static final OptionType.Choice<Format> FORMATS = new OptionType.Choice<>(List.of(Format.values()));
    static final OptionType.Choice<Result> RESULTS = new OptionType.Choice<>(List.of(Result.values()));
    static final OptionType.Choice<Criterion> CRITERIA = new OptionType.Choice<>(List.of(Criterion.values()));

    record ClubMember(int id, String name, boolean withdrawn, boolean removed) {
        static ClubMember of(Member member) {
            return new ClubMember(member.id(), member.name(), member.withdrawn(), member.isRemoved());
        }
    }

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record ClubBoard(@Nullable String match, List<Integer> members, String result, boolean decided) {
        static ClubBoard of(Board board) {
            return new ClubBoard(
                    board.isBye() ? null : board.match(),
                    board.members(),
                    RESULTS.format(board.result()),
                    board.decided());
        }
    }

    record Standing(int member, int place, double points, List<Double> values) {
        static Standing of(Table.Row row) {
            return new Standing(row.member().id(), row.place(), row.points(), row.values());
        }
    }

    static ClubJson of(Club club, Person person, Words words) {
        Plan plan = club.plan();
        Optional<Integer> you = club.roster().memberOf(person).map(Member::id);
        return new ClubJson(
                club.id(),
                club.revision(),
                plan.name(),
                plan.gameIn(words),
                FORMATS.format(plan.format()),
                plan.format() == Format.SWISS ? plan.rounds() : null,
                plan.computer().map(level -> Player.bot(level).toString()).orElse(null),
                plan.isTimed(),
                club.roster().isLedBy(person),
                you.orElse(null),
                you.flatMap(club::boardOf).map(Board::match).orElse(null),
                club.roster().members().stream().map(ClubMember::of).toList(),
                club.meeting().rounds().stream()
                        .map(round -> round.stream().map(ClubBoard::of).toList())
                        .toList(),
                plan.format().criteria().stream().map(CRITERIA::format).toList(),
                Table.of(club).stream().map(Standing::of).toList(),
                club.isBetweenRounds(),
                club.meeting().paused(),
                club.isOver(),
                club.isLatest(),
                club.earlier());
    }
}
