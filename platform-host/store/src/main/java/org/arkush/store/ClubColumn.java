package org.arkush.store;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.arkush.api.Bot;
import org.arkush.core.tournament.Board;
import org.arkush.core.tournament.Club;
import org.arkush.core.tournament.Format;
import org.arkush.core.tournament.Meeting;
import org.arkush.core.tournament.Member;
import org.arkush.core.tournament.Plan;
import org.arkush.core.tournament.Result;
import org.arkush.core.tournament.Roster;
import org.arkush.engine.setup.Proposal;
import org.jspecify.annotations.Nullable;

/** The JSON of a club. This is a stored format, so a change to it needs a migration. */
record ClubColumn(
        PlanField plan,
        String code,
        List<String> leaders,
        List<MemberField> members,
        int lastId,
        List<List<BoardField>> rounds,
        boolean paused,
        boolean cutShort,
        List<String> earlier) {

    record PlanField(
            String name,
            Format format,
            int rounds,
            Bot.@Nullable Level computer,
            String game,
            Set<String> rules,
            Map<String, String> options,
            Map<String, String> title) {
        static PlanField of(Plan plan) {
            Proposal proposal = plan.proposal();
            return new PlanField(
                    plan.name(),
                    plan.format(),
                    plan.rounds(),
                    plan.computer().orElse(null),
                    proposal.game(),
                    proposal.rules(),
                    proposal.settings(),
                    Columns.byCode(proposal.title()));
        }

        Plan toPlan() {
            Proposal proposal = new Proposal(game, rules, options, Columns.phrase(title));
            return new Plan(name, format, rounds, Optional.ofNullable(computer), proposal);
        }
    }

    record MemberField(int id, String name, List<String> devices, boolean withdrawn, String returnCode) {
        static MemberField of(Member member) {
            return new MemberField(
                    member.id(), member.name(), member.devices(), member.withdrawn(), member.returnCode());
        }

        Member toMember() {
            return new Member(id, name, devices, withdrawn, returnCode);
        }
    }

    record BoardField(List<Integer> members, String match, Result result, boolean decided) {
        static BoardField of(Board board) {
            return new BoardField(board.members(), board.match(), board.result(), board.decided());
        }

        Board toBoard() {
            return new Board(members, match, result, decided);
        }
    }

    static ClubColumn of(Club club) {
        Roster roster = club.roster();
        Meeting meeting = club.meeting();
        return new ClubColumn(
                PlanField.of(club.plan()),
                roster.code(),
                roster.leaders(),
                roster.members().stream().map(MemberField::of).toList(),
                roster.lastId(),
                meeting.rounds().stream()
                        .map(round -> round.stream().map(BoardField::of).toList())
                        .toList(),
                meeting.paused(),
                meeting.cutShort(),
                club.earlier());
    }

    Club toClub(String id, int revision) {
        List<List<Board>> boards = rounds.stream()
                .map(round -> round.stream().map(BoardField::toBoard).toList())
                .toList();
        return new Club(
                id,
                revision,
                plan.toPlan(),
                new Roster(
                        code,
                        leaders,
                        members.stream().map(MemberField::toMember).toList(),
                        lastId),
                new Meeting(boards, paused, cutShort),
                earlier);
    }
}
