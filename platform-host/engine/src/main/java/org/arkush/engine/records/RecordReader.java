package org.arkush.engine.records;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.api.options.OptionType;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.ProposalSource;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Phrase;
import org.arkush.engine.words.Spelling;
import org.arkush.engine.words.TextFile;

/** Reads a match record. A bad header is refused with its file and line; moves are left for the referee to judge. */
public final class RecordReader {
    public static final int MOST_BYTES = 8 << 20;

    private static final Pattern MOVE = Pattern.compile("(-?[0-9]{1,9})(?![0-9])[.:)]? ?(.*)");
    private static final Pattern COMMENT = Pattern.compile("(^| )#.*");

    /** On these lines a # is part of the player's text, and starts no comment. */
    private static final Pattern FREE_TEXT = Pattern.compile(
            "(?i)title\\.|name |set (seat[0-9]+\\.)?(formula\\.|sentence\\.|(?:[^ =.]++\\.){2,4}name\\b)");

    private static final Pattern RELEASE = Pattern.compile("[0-9]{1,4}\\.[0-9]{1,4}\\.[0-9]{1,4}");
    private static final String TITLE = "title.";
    private static final int MOST_SEATS = 99;
    private static final List<String> HEADERS =
            List.of("arkush", "format", "game", "jar", "name", "plugin", "rule", "seats", "seed", "set", "title.en");

    private final TextFile file;
    private final Map<String, Integer> lineOf = new HashMap<>();
    private final Map<Language, String> title = new HashMap<>();
    private final List<ProposalSource.Part> parts = new ArrayList<>();
    private final List<PluginId> plugins = new ArrayList<>();
    private final Map<String, String> jars = new HashMap<>();
    private final List<MatchRecord.Line> moves = new ArrayList<>();
    private final Map<Seat, String> names = new HashMap<>();
    private String game = "";
    private Optional<String> release = Optional.empty();
    private Seed seed = Seed.ZERO;
    private List<Player> players = List.of();

    private RecordReader(TextFile file) {
        this.file = file;
    }

    public static MatchRecord read(TextFile file, Library library) {
        return parse(file).finish(library);
    }

    /** Reads only {@link MatchRecord#jars}, which needs no plugin to be loaded. */
    public static Map<String, String> jarsNamedIn(TextFile file) {
        return Map.copyOf(parse(file).jars);
    }

    private static RecordReader parse(TextFile file) {
        RecordReader reader = new RecordReader(file);
        List<String> lines = file.text().lines().toList();
        for (int number = 1; number <= lines.size(); number++) {
            try {
                reader.take(number, Typed.tidy(lines.get(number - 1)));
            } catch (Refusal refusal) {
                throw file.faultAt(number, refusal.reason());
            }
        }
        return reader;
    }

    private void take(int number, String whole) {
        String line = FREE_TEXT.matcher(whole).lookingAt()
                ? whole
                : COMMENT.matcher(whole).replaceFirst("");
        Matcher move = MOVE.matcher(line);
        if (move.matches()) {
            moves.add(new MatchRecord.Line(number, Integer.parseInt(move.group(1)), Move.of(move.group(2))));
        } else if (!line.isEmpty()) {
            Move header = Move.of(line);
            if (!moves.isEmpty()) {
                throw new Refusal(isHeader(header.verb()) ? "record.late-header" : "record.no-seat");
            }
            takeHeader(number, header.verb(), header.details());
        }
    }

    private void takeHeader(int number, String name, String value) {
        if (!isHeader(name)) {
            throw Spelling.unknown("record.unknown-header", name, HEADERS);
        } else if (value.isEmpty()) {
            throw new Refusal("record.no-value", name);
        }
        switch (name) {
            case "rule" -> parts.add(ProposalSource.Part.rule(number, value));
            case "set" -> {
                Map.Entry<String, String> setting = keyAndValue(value);
                once("set " + setting.getKey(), number);
                parts.add(ProposalSource.Part.setting(number, setting.getKey(), setting.getValue()));
            }
            case "name" -> {
                Move seatAndName = Move.of(value);
                int seat = new OptionType.Range(1, MOST_SEATS).parse(seatAndName.verb());
                once("name " + seat, number);
                names.put(new Seat(seat), PlayerName.of(seatAndName.details()));
            }
            case "jar" -> {
                Move idAndHash = Move.of(value);
                once("jar " + idAndHash.verb(), number);
                jars.put(idAndHash.verb(), Typed.keyword(idAndHash.details()));
            }
            case "plugin" ->
                plugins.add(new PluginId(Move.of(value).verb(), Move.of(value).details()));
            default -> {
                once(name, number);
                takeSingle(name, value);
            }
        }
    }

    private void takeSingle(String name, String value) {
        switch (name) {
            case "game" -> game = value;
            case "arkush" -> {
                if (!RELEASE.matcher(value).matches()) {
                    throw new Refusal("record.bad-release", value, PluginLoading.HOST_VERSION);
                }
                release = Optional.of(value);
            }
            case "seed" -> seed = Seed.parse(value);
            case "seats" -> players = Player.parseAll(value);
            case "format" -> {
                if (new OptionType.Range(1, Integer.MAX_VALUE).parse(value) > MatchRecord.FORMAT) {
                    throw new Refusal("record.newer-format", value);
                }
            }
            default -> title.put(languageOfTitle(name).orElseThrow(), value);
        }
    }

    private static boolean isHeader(String name) {
        return HEADERS.contains(name) || languageOfTitle(name).isPresent();
    }

    private static Optional<Language> languageOfTitle(String header) {
        return header.startsWith(TITLE) ? Language.of(header.substring(TITLE.length())) : Optional.empty();
    }

    /** Splits {@code KEY=VALUE}. */
    public static Map.Entry<String, String> keyAndValue(String setting) {
        String[] halves = setting.split("=", 2);
        if (halves.length < 2) {
            throw new Refusal("setup.not-key-value", setting);
        }
        return Map.entry(Typed.keyword(halves[0]), halves[1]);
    }

    private void once(String name, int number) {
        Integer earlier = lineOf.putIfAbsent(name, number);
        if (earlier != null) {
            throw new Refusal("file.twice", name, earlier.toString());
        }
    }

    private MatchRecord finish(Library library) {
        Integer gameLine = lineOf.get("game");
        if (gameLine == null) {
            throw file.faultAt(1, Text.of("record.no-game"));
        }
        try {
            Proposal named = base(library, gameLine);
            Proposal base = named.begunOn(release.orElseGet(() -> impliedRelease(named, library)));
            Proposal proposal = new ProposalSource(file, gameLine, parts).on(base, library.catalogue());
            return new MatchRecord(
                    title.isEmpty() ? proposal : proposal.titled(new Phrase(title)),
                    seed,
                    plugins,
                    jars,
                    players,
                    names,
                    moves);
        } catch (Refusal refusal) {
            List<PluginId> lacking = library.catalogue().lacking(plugins);
            throw lacking.isEmpty()
                    ? refusal
                    : file.faultAt(gameLine, library.catalogue().howToGet(lacking));
        }
    }

    /**
     * Infers the release of a record that names none, from a bundled plugin's version. A record that names no plugin
     * was written by hand, and gets the rules of a new match.
     */
    private String impliedRelease(Proposal base, Library library) {
        return plugins.stream()
                .filter(plugin -> library.catalogue().isBundled(plugin.id()))
                .map(PluginId::version)
                .filter(RELEASE.asMatchPredicate())
                .findFirst()
                .orElse(plugins.isEmpty() ? base.release() : Proposal.LAST_UNNAMED_RELEASE);
    }

    private Proposal base(Library library, int gameLine) {
        try {
            return library.proposal(game);
        } catch (Refusal refusal) {
            throw file.faultAt(gameLine, refusal.reason());
        }
    }
}
