openapi: 3.1.0
info:
  title: Arkush
  version: "1"
  license: { name: MIT, identifier: MIT }
  description: >-
    All that the launcher's page uses. Every text comes ready to show, in the most wanted language of `Accept-Language` that
    the server speaks (see `Session`). A later release may add routes, fields and kinds, so pass over those that you do
    not know. A server that is for members only wants a member's token even where `security` is empty here.
security:
  - token: []

paths:
  /healthz:
    get:
      summary: Whether the server and its database answer
      security: []
      responses:
        "200": { description: Ready, content: { text/plain: { schema: { type: string } } } }
        default: { $ref: "#/components/responses/Refused" }
    head:
      summary: The same, with no body
      security: []
      responses:
        "200": { description: Ready }
        default: { description: Not ready }
  /metrics:
    get:
      summary: Metrics for Prometheus
      security: []
      responses:
        "200": { description: Its text format, content: { text/plain: { schema: { type: string } } } }
        default: { $ref: "#/components/responses/Refused" }
  /openapi.yaml:
    get:
      summary: This document
      security: []
      responses:
        "200": { description: OpenAPI, content: { application/yaml: { schema: { type: string } } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/session:
    get:
      summary: The language, the page's words, the server's name, and the caller's role
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Session" } } }
        "304": { description: The answer whose `ETag` was sent in `If-None-Match` still holds }
        default: { $ref: "#/components/responses/Refused" }
  /api/games:
    get:
      summary: Games and variants, with the caller's guest variants if a token is sent
      security: []
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Games" } } }
        "304": { description: The answer whose `ETag` was sent in `If-None-Match` still holds }
        default: { $ref: "#/components/responses/Refused" }
  /api/games/{id}/picture:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: A panel for the game's card, if it has one
      security: []
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { type: array, items: { $ref: "#/components/schemas/Panel" } } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/setups:
    post:
      summary: Lays a draft out as a form, with its rules in words or its refusal
      security: []
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Draft" } } } }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/DraftForm" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/workshops:
    post:
      summary: The same, with the draft's own pieces and the questions that take formulas
      security: []
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Draft" } } } }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Workshop" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/pictures:
    post:
      summary: The paper of a sample match of a draft, once its pieces are laid out
      security: []
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Draft" } } } }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { type: array, items: { $ref: "#/components/schemas/Panel" } } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/fairness-runs:
    post:
      summary: Begins to find whether a draft is fair, in place of the last such run of this address and token
      security: []
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Draft" } } } }
      responses:
        "201":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Created" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/fairness-runs/{id}/steps:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Plays on for a fifth of a second. Ask again until there are findings
      security: []
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/FairnessRun" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/guides:
    post:
      summary: How to play, in illustrated steps
      security: []
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Draft" } } } }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { type: array, items: { $ref: "#/components/schemas/GuideStep" } } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/blanks:
    post:
      summary: Blank sheets to print
      security: []
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Draft" } } } }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Blank" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/matches:
    get:
      summary: The caller's latest 60 matches, unfinished first. The operator also gets the latest 60 of anybody's
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { type: array, items: { $ref: "#/components/schemas/SavedMatch" } } } }
        default: { $ref: "#/components/responses/Refused" }
    post:
      summary: Starts a match from a draft with `players`
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Draft" } } } }
      responses:
        "201":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Created" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/matches/{id}:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: The caller's screen
      parameters:
        - { name: alone, in: query, schema: { type: integer }, description: The seat that has a shared screen to itself }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Screen" } } }
        default: { $ref: "#/components/responses/Refused" }
    delete:
      summary: Takes it off the caller's list and scorebook. Once it is on nobody's, it is erased
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Deleted" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/matches/{id}/live:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: The WebSocket, for following the screen and for moving
      description: >-
        Messages are JSON text of up to 16 KB. The client sends `ClientMessage`, and the server sends `ServerMessage`.
        The server pings every 20 seconds and drops a socket that misses two. After a lost connection, open a new one
        and send the unanswered moves again under the same ids.
      security: []
      responses:
        "101": { description: The socket is open }
        default: { $ref: "#/components/responses/Refused" }
  /api/matches/{id}/moves:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Plays a move, and answers once it is on disk
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Move" } } } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/matches/{id}/dry-runs:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Says only whether a move would be refused, and why
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Move" } } } }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Verdict" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/matches/{id}/suggestions:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Legal details for the verb given as `move`
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Move" } } } }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Suggestion" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/matches/{id}/hints:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: The move that the computer would make in one of the caller's seats
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/HintRequest" } } } }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Hint" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/matches/{id}/remarks:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Sends a ready-made phrase from one of the caller's seats to the players who follow the match now
      description: A seat may send five in a minute, and one of them may be a nudge. Any more get 429.
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Remark" } } } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/matches/{id}/links:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Makes a link, which is the same each time that this token asks, until it is withdrawn
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/LinkRequest" } } } }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Link" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/matches/{id}/links/{kind}:
    parameters:
      - $ref: "#/components/parameters/Id"
      - { name: kind, in: path, required: true, schema: { $ref: "#/components/schemas/LinkKind" } }
    delete:
      summary: Withdraws the match's links of this kind, or those to the caller's seats. Whoever came by one stays
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/matches/{id}/handovers:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: The seats that the caller may give away now
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/AbsentSeats" } } }
        default: { $ref: "#/components/responses/Refused" }
    post:
      summary: Host only. Gives away a seat that has been awaited for a day. Its holder then watches
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Handover" } } } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/matches/{id}/names:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Names one of the caller's seats. After the end, the list, the record and the scorebook keep the old name
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Naming" } } } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/matches/{id}/rematches:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Starts the rematch of a finished match, or enters the one that has been started
      description: >-
        It has the same rules and people, and the next seat moves first. A watcher can only enter one.
      responses:
        "201":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Created" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/matches/{id}/draft:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: The match's set-up, to be changed or saved as a variant
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/FullDraft" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/matches/{id}/record:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: A finished match's record
      responses:
        "200": { description: Done, content: { text/plain: { schema: { type: string } } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/matches/{id}/steps/{step}:
    parameters:
      - $ref: "#/components/parameters/Id"
      - { name: step, in: path, required: true, schema: { type: integer, minimum: 0 } }
    get:
      summary: A finished match after this many moves, with nothing hidden
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Step" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/shelves:
    get:
      summary: The caller's whole list, as a page of 12 from each shelf. Past the end it gives the last page
      parameters:
        - { name: unfinished, in: query, schema: { type: integer, minimum: 1, default: 1 } }
        - { name: finished, in: query, schema: { type: integer, minimum: 1, default: 1 } }
        - { name: others, in: query, schema: { type: integer, minimum: 1, default: 1 } }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Shelves" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/waiting:
    get:
      summary: Counts the matches in which a person at another device waits for the caller's move, among the caller's latest 100 unfinished ones
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/WaitingMatches" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/push/key:
    get:
      summary: The key that a browser subscribes to Web Push with
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/PushKey" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/push/subscription:
    put:
      summary: Has the caller's notices sent here, in this request's language. It replaces their last subscription, and lasts 180 days
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/PushSubscription" } } } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
    delete:
      summary: Stops the caller's notices
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/people:
    get:
      summary: The people whom the caller picks from at set-up
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/People" } } }
        default: { $ref: "#/components/responses/Refused" }
    post:
      summary: Remembers one of at most 12, or gives their namesake this colour. It counts against the limit on new matches
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Profile" } } } }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/People" } } }
        default: { $ref: "#/components/responses/Refused" }
    delete:
      summary: Forgets one. Their matches and their score stay
      parameters:
        - { name: name, in: query, required: true, schema: { type: string } }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/People" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/scores:
    get:
      summary: Who has beaten whom in the caller's own finished matches
      parameters:
        - { name: game, in: query, schema: { type: string }, description: "A game's id, which covers its variants too; a variant's id; or an id from `titles`" }
        - { name: month, in: query, schema: { type: string }, description: "Such as 2026-03" }
        - { name: zone, in: query, schema: { type: string }, description: "Such as Europe/Kyiv. The server's if absent or unknown" }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Scores" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/link-previews:
    post:
      summary: What a link leads to. It changes nothing
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Arrival" } } } }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/LinkPreview" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/admissions:
    post:
      summary: Follows a link into the latest round of its match, or joins a club by its code
      description: >-
        An invitation with a `name` takes the first free seat. With no name, or no seat left, the caller watches. A
        caller who has a seat keeps it, so a repeat is harmless. With a club's code and a `name` the caller becomes a
        member, and the answer's `id` is the club's.
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Arrival" } } } }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Admission" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/token:
    put:
      summary: Keeps the caller's token in an HttpOnly cookie. The operator's key is refused
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
    get:
      summary: Gives back the token in that cookie, which no other route reads
      security: []
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/KeptToken" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/transfers:
    post:
      summary: Makes a link that carries all the caller's seats, variants and membership, once and within an hour. It replaces their last one
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Link" } } }
        default: { $ref: "#/components/responses/Refused" }
    delete:
      summary: Withdraws that link
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/transfer-arrivals:
    post:
      summary: Follows such a link, which adds its maker's seats to the caller's own
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/TransferArrival" } } } }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Transferred" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/community:
    put:
      summary: Operator only. Sets the server's name and notice, and whether it is for members only
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/About" } } } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/community/visitors:
    get:
      summary: Moderators only. Up to 100 visitors with a role. Moderators come first, then the barred, then the newest members
      parameters:
        - { name: name, in: query, schema: { type: string }, description: A part of their name }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Members" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/community/visitors/{id}:
    parameters:
      - $ref: "#/components/parameters/Id"
    put:
      summary: Moderators only. Shuts a visitor out, or makes them a plain member. Only the operator can change a moderator
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Assignment" } } } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/community/join-link:
    post:
      summary: Moderators only. The link that makes members. It is the same until it is withdrawn
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Link" } } }
        default: { $ref: "#/components/responses/Refused" }
    delete:
      summary: Moderators only. Withdraws that link. Those who came by it stay members
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/community/moderator-links:
    post:
      summary: Operator only. Makes a link that makes one moderator, within seven days
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Link" } } }
        default: { $ref: "#/components/responses/Refused" }
    delete:
      summary: Operator only. Withdraws all such links that are unused
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/community/arrivals:
    post:
      summary: Follows a join link or a moderator's link
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/CommunityArrival" } } } }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/GivenRole" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/clubs:
    post:
      summary: Founds a club, which the caller leads
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/ClubPlan" } } } }
      responses:
        "201":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/FoundedClub" } } }
        default: { $ref: "#/components/responses/Refused" }
    get:
      summary: The clubs that the caller leads or belongs to, the most recently changed first
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/ClubList" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/club-previews:
    post:
      summary: What a club's code leads to. It changes nothing, and a wrong code counts as a guess
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/TypedCode" } } } }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/ClubPreview" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/clubs/{id}:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: A club, for its leader and members
      parameters:
        - { name: after, in: query, schema: { type: integer }, description: "While this is the revision, the answer waits, for up to 20 seconds" }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Club" } } }
        default: { $ref: "#/components/responses/Refused" }
    delete:
      summary: Leader only. Deletes the club with its earlier meetings. Players keep their matches
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/clubs/{id}/link:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Leader only. The club's code and link
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Link" } } }
        default: { $ref: "#/components/responses/Refused" }
    delete:
      summary: Leader only. Replaces the code. Those who came by the old one stay
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/clubs/{id}/rounds:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Leader only. Starts the next round, whole or not at all
      requestBody: { required: false, content: { application/json: { schema: { $ref: "#/components/schemas/RoundNumber" } } } }
      responses:
        "201":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/StartedRound" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/clubs/{id}/results/{match}:
    parameters:
      - $ref: "#/components/parameters/Id"
      - { name: match, in: path, required: true, schema: { type: string } }
    put:
      summary: Leader only. Ends a match with this result, or overrules the result that it had
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Decision" } } } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/clubs/{id}/pause:
    parameters:
      - $ref: "#/components/parameters/Id"
    put:
      summary: Leader only. Stops or restarts the clocks of all the matches being played
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Pause" } } } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/clubs/{id}/extra-time:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Leader only. Adds time to one member's clock, or to all
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/ExtraTime" } } } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/clubs/{id}/members/{member}:
    parameters:
      - $ref: "#/components/parameters/Id"
      - { name: member, in: path, required: true, schema: { type: integer } }
    put:
      summary: Leader only. Renames, withdraws or brings back a member. One who is withdrawn loses the match that they are playing
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/MemberChange" } } } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
    delete:
      summary: Leader only. Withdraws a member, and shuts their devices out of the club
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/clubs/{id}/members/{member}/return-link:
    parameters:
      - $ref: "#/components/parameters/Id"
      - { name: member, in: path, required: true, schema: { type: integer } }
    post:
      summary: Leader only. A code for `/api/admissions` that puts the member on another device in place of their earlier ones, once
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Link" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/clubs/{id}/departure:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Withdraws the caller
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/clubs/{id}/ending:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Leader only. Ends the meeting now. The matches being played are void
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/clubs/{id}/meetings:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Leader only. Begins the next meeting, under the same id and code and with the same members
      description: >-
        With no body it has the same plan, and with no `base` the same game. The last meeting gets an id in `earlier`.
      requestBody: { required: false, content: { application/json: { schema: { $ref: "#/components/schemas/ClubPlan" } } } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/clubs/{id}/wall:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: Up to 20 of the latest round's matches, as a watcher sees them
      parameters:
        - { name: skip, in: query, schema: { type: integer } }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { type: array, items: { $ref: "#/components/schemas/WallBoard" } } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/clubs/{id}/table:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: The table as CSV. A name that a spreadsheet would not take as text gets an apostrophe in front
      responses:
        "200":
          description: Done
          content: { text/csv: { schema: { type: string, format: binary } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/clubs/{id}/records:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: A zip of the table and the record of every finished match
      responses:
        "200":
          description: Done
          content: { application/zip: { schema: { type: string, format: binary } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/network:
    get:
      summary: From where a link to this server can be opened
      security: []
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Network" } } }
        default: { $ref: "#/components/responses/Refused" }
    post:
      summary: Operator only. Opens a server on loopback to the local network, until it stops
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/variant-files:
    post:
      summary: Writes a draft as a variant's file and line
      security: []
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Draft" } } } }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/WrittenVariant" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/variant-links:
    post:
      summary: Writes a draft as a link that holds all of it. Nothing is stored
      security: []
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Draft" } } } }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/VariantLink" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/variant-inspections:
    post:
      summary: Reads a variant's file or line, and says what saving it would change
      security: []
      parameters:
        - { name: name, in: query, schema: { type: string }, description: The file's name }
        - { name: guest, in: query, schema: { type: boolean }, description: Compare it with the caller's guest variants. Needs a token }
      requestBody: { $ref: "#/components/requestBodies/File" }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Inspection" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/variants:
    post:
      summary: Operator only. Saves a variant's file or line
      parameters:
        - { name: name, in: query, schema: { type: string }, description: The file's name }
        - { name: replace, in: query, schema: { type: boolean }, description: Replace an own variant with that id }
      requestBody: { $ref: "#/components/requestBodies/File" }
      responses:
        "201":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Created" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/guest-variants:
    post:
      summary: Saves a variant's file or line for the caller alone, who may keep 50. Its `id` serves as a draft's `base`
      parameters:
        - { name: name, in: query, schema: { type: string }, description: The file's name }
        - { name: replace, in: query, schema: { type: boolean }, description: Replace the caller's variant whose file has that id }
      requestBody: { $ref: "#/components/requestBodies/File" }
      responses:
        "201":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Created" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/guest-variants/{id}:
    parameters:
      - $ref: "#/components/parameters/Id"
    delete:
      summary: Deletes one of the caller's guest variants for good
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/variants/{id}:
    parameters:
      - $ref: "#/components/parameters/Id"
    delete:
      summary: Operator only. Removes an own variant, which a `rollback` brings back
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/gallery:
    get:
      summary: A page of the gallery. The first page of `approved` begins with the waiting offers that the caller may see
      security: [{}, { token: [] }]
      parameters:
        - { name: q, in: query, schema: { type: string }, description: "Words of its name, description, author, credits or game" }
        - { name: sort, in: query, schema: { enum: [new, played], default: new } }
        - { name: shelf, in: query, schema: { enum: [approved, own, waiting, reported, removed], default: approved } }
        - { name: after, in: query, schema: { type: string }, description: "The `next` of the page before" }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/GalleryPage" } } }
        default: { $ref: "#/components/responses/Refused" }
    post:
      summary: Offers a variant or a Java file. Until it is approved, only its author and the moderators see it
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/GalleryOffer" } } } }
      responses:
        "201":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Offered" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/gallery/{id}:
    parameters:
      - $ref: "#/components/parameters/EntryId"
    get:
      summary: One entry
      security: [{}, { token: [] }]
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/GalleryEntry" } } }
        default: { $ref: "#/components/responses/Refused" }
    delete:
      summary: Author only. Withdraws the entry, or only the version that is named if that is not the approved one
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/gallery/{id}/preview:
    parameters:
      - $ref: "#/components/parameters/EntryId"
    get:
      summary: Its picture, and what differs from the usual game
      security: [{}, { token: [] }]
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/GalleryPreview" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/gallery/{id}/source:
    parameters:
      - $ref: "#/components/parameters/EntryId"
    get:
      summary: Its file, and the report of its check
      security: [{}, { token: [] }]
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/GallerySource" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/gallery/{id}/versions:
    parameters:
      - $ref: "#/components/parameters/EntryId"
    post:
      summary: Author only. Offers a new version, in place of any that is not approved
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/GalleryOffer" } } } }
      responses:
        "201":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Offered" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/gallery/{id}/reports:
    parameters:
      - $ref: "#/components/parameters/EntryId"
    post:
      summary: Reports an approved entry to the moderators
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/GalleryReason" } } } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
    delete:
      summary: Moderators only. Dismisses its reports
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/gallery/{id}/check:
    parameters:
      - $ref: "#/components/parameters/EntryId"
    post:
      summary: Operator only. Begins to compile and check a Java file in a separate process. The entry's `check` says when it has ended
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/gallery/{id}/approval:
    parameters:
      - $ref: "#/components/parameters/EntryId"
    post:
      summary: Moderators only. Approves the version that waits. For Java it takes the operator and a passed check, and installs the plugin
      parameters:
        - { name: despite-losses, in: query, schema: { type: boolean }, description: Install even if something else would stop working }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Approval" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/gallery/{id}/removal:
    parameters:
      - $ref: "#/components/parameters/EntryId"
    post:
      summary: Moderators only. Takes down the approved version, or declines one that waits. Its author is shown the reason
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/GalleryReason" } } } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/gallery/{id}/barring:
    parameters:
      - $ref: "#/components/parameters/EntryId"
    post:
      summary: Moderators only. Shuts its author out of the server, and declines all of theirs that waits
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/gallery-backlog:
    get:
      summary: Moderators only. How many entries wait, and how many are reported
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/GalleryBacklog" } } }
        default: { $ref: "#/components/responses/Refused" }
  /index.json:
    get:
      summary: What is approved in the gallery, as a plugin index
      security: []
      responses:
        "200": { description: The format of `arkush plugins index`, content: { application/json: { schema: { type: object } } } }
        default: { $ref: "#/components/responses/Refused" }
  /gallery/{file}:
    get:
      summary: A variant file or a jar that the index lists
      security: []
      parameters:
        - { name: file, in: path, required: true, schema: { type: string } }
      responses:
        "200": { description: The file, content: { application/octet-stream: { schema: { type: string, format: binary } } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/workbench:
    get:
      summary: Under `arkush dev` and for its operator, how the author's file stands, and every seat's view of a match
      parameters: [{ name: match, in: query, schema: { type: string } }]
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Workbench" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/plugins:
    get:
      summary: Operator only. What is installed
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Plugins" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/plugins/offers:
    get:
      summary: Operator only. What the indexes offer
      parameters:
        - { name: wait, in: query, schema: { type: boolean, default: true }, description: "With false, slow indexes get two seconds and not a minute" }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Offers" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/plugins/download:
    get:
      summary: Operator only. How far the download under way has come
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Download" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/plugins/sources:
    post:
      summary: Operator only. Follows or drops an index
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/SourceRequest" } } } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/more-games/{id}:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Operator only. Installs one of the package's own games, contained and with no plan to confirm
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refused" }
  /api/plugins/uploads:
    post:
      summary: Operator only. Plans the install of a jar or a variant file
      parameters:
        - { name: name, in: query, schema: { type: string }, description: The file's name }
      requestBody: { $ref: "#/components/requestBodies/File" }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Plan" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/plugins/plans:
    post:
      summary: Operator only. Plans a change to a plugin or a variant
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/PlanRequest" } } } }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/Plan" } } }
        default: { $ref: "#/components/responses/Refused" }
  /api/plugins/plans/{ticket}:
    parameters:
      - { name: ticket, in: path, required: true, schema: { type: string } }
    post:
      summary: Operator only. Makes a planned change, or names what it would stop
      parameters:
        - { name: despite-losses, in: query, schema: { type: boolean }, description: Go on all the same }
        - { name: trust, in: query, schema: { type: boolean }, description: "Give full rights to the plan's plugins that need them. Without it they are refused" }
      responses:
        "200":
          description: Done
          content: { application/json: { schema: { $ref: "#/components/schemas/PlanOutcome" } } }
        default: { $ref: "#/components/responses/Refused" }

components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: >-
        There are no accounts. Make up 22 to 128 random letters, digits, dashes and underscores, and keep them secret:
        they hold your seats. The operator's key, from the link that the server prints, goes in the header Arkush-Key
        beside a token, or serves as one.
  parameters:
    Id: { name: id, in: path, required: true, schema: { type: string } }
    EntryId:
      name: id
      in: path
      required: true
      schema: { type: string }
      description: An entry's `id`, or a `versionId` for that very version
  requestBodies:
    File:
      description: A file's own bytes
      required: true
      content: { application/octet-stream: { schema: { type: string, format: binary } } }
  responses:
    Done:
      description: Done
      content: { application/json: { schema: { $ref: "#/components/schemas/Done" } } }
    Refused:
      description: >-
        400 not understood, 401 no token, 403 not yours, 404 absent, 409 a move that is held back for a warning,
        413 too big, 415 an unknown charset, 422
        against the rules, 429 over a limit or too busy,
        503 the database is down or full. After 429, 503 or no answer, send a move again under the same id.
      content: { application/json: { schema: { $ref: "#/components/schemas/Refusal" } } }
  schemas:
    Refusal:
      type: object
      required: [reason]
      properties:
        reason: { type: string }
    Done:
      type: object
      properties: {}
    Created:
      type: object
      required: [id]
      properties:
        id: { type: string }

    # The socket
    WaitingMatches:
      type: object
      required: [count]
      properties:
        count: { type: integer }
    PushKey:
      type: object
      required: [key]
      properties:
        key: { type: string, description: "The public VAPID key (RFC 8292), in Base64url" }
    PushSubscription:
      description: As the Push API gives it
      type: object
      required: [endpoint, keys]
      properties:
        endpoint: { type: string, description: "At a browser's known push service, or at one that the operator has named" }
        keys: { $ref: "#/components/schemas/PushKeys" }
    PushKeys:
      type: object
      required: [p256dh, auth]
      properties:
        p256dh: { type: string }
        auth: { type: string }
    ClientMessage:
      description: A client sends `follow` first and once, and then any of the others
      oneOf:
        - $ref: "#/components/schemas/FollowMessage"
        - $ref: "#/components/schemas/MoveMessage"
        - $ref: "#/components/schemas/SightMessage"
        - $ref: "#/components/schemas/PingMessage"
    FollowMessage:
      type: object
      required: [type, token]
      properties:
        type: { const: follow }
        token: { type: string }
        key: { type: [string, "null"], description: "The operator's" }
        language: { type: [string, "null"] }
        alone: { type: [integer, "null"], description: "The seat that has a shared screen to itself" }
        hidden: { type: boolean, description: "As in `sight`" }
    MoveMessage:
      description: >-
        As `Move`. Up to 32 may await their answers.
      type: object
      required: [type, seat, move]
      properties:
        type: { const: move }
        seat: { type: integer }
        move: { type: string }
        id: { type: string }
        movesMade: { type: integer }
        warn: { type: boolean }
    SightMessage:
      description: >-
        Says that the match has gone out of the player's sight, or is back. A seat that is looking gets no notices.
      type: object
      required: [type, hidden]
      properties:
        type: { const: sight }
        hidden: { type: boolean }
    PingMessage:
      description: >-
        For a client that cannot see the protocol's own pings.
      type: object
      required: [type]
      properties:
        type: { const: ping }
    ServerMessage:
      description: >-
        Any of these may come together. An answer never comes before the screen that shows its move. Nothing is sent for
        a move that is hidden from the client, and a slow client gets several changes as one.
      type: object
      properties:
        screen: { $ref: "#/components/schemas/Screen", description: "Replaces the screen" }
        patch: { type: array, items: { $ref: "#/components/schemas/PatchOperation" }, description: "A JSON Patch (RFC 6902) on the screen" }
        answers: { type: array, items: { $ref: "#/components/schemas/Answer" } }
        remarks: { type: array, items: { $ref: "#/components/schemas/Remark" }, description: "Ready-made phrases that players have just sent. A watcher gets none" }
        pong: { type: boolean }
        refusal: { $ref: "#/components/schemas/Answer", description: "The server closes the socket after it" }
    PatchOperation:
      description: One step of a JSON Patch. `add` and `remove` are only ever used on arrays
      oneOf:
        - $ref: "#/components/schemas/AddOperation"
        - $ref: "#/components/schemas/RemoveOperation"
        - $ref: "#/components/schemas/ReplaceOperation"
    AddOperation:
      type: object
      required: [op, path, value]
      properties:
        op: { const: add }
        path: { type: string }
        value: {}
    RemoveOperation:
      type: object
      required: [op, path]
      properties:
        op: { const: remove }
        path: { type: string }
    ReplaceOperation:
      type: object
      required: [op, path, value]
      properties:
        op: { const: replace }
        path: { type: string }
        value: {}
    Answer:
      type: object
      required: [status]
      properties:
        id: { type: string, description: "The move's" }
        status: { type: integer, description: "As the same request over HTTP would get" }
        reason: { type: string }
        at: { $ref: "#/components/schemas/Point", description: The place on a sheet that a refusal names }

    # Matches
    Move:
      type: object
      required: [seat, move]
      properties:
        seat: { type: integer }
        move: { type: string, description: "As typed in the terminal, such as: fire B-2" }
        id: { type: string, description: "Up to 64 letters, digits, - and _. A repeat is confirmed again and played once" }
        movesMade: { type: integer, description: "The seat's count on your screen. The move is refused if that is outdated" }
        warn: { type: boolean, description: "Holds the move back, with 409 and a warning, if it would end the match against its maker" }
    Verdict:
      type: object
      required: [ok]
      properties:
        ok: { type: boolean }
        reason: { type: string }
    Suggestion:
      type: object
      required: [details]
      properties:
        details: { type: string }
    HintRequest:
      type: object
      required: [seat]
      properties:
        seat: { type: integer }
    Hint:
      type: object
      required: [move]
      properties:
        move: { type: string }
    Remark:
      type: object
      required: [seat, saying]
      properties:
        seat: { type: integer }
        saying: { enum: [hello, praise, oops, thinking, nudge, thanks, handshake, bye] }
    SavedMatch:
      type: object
      required: [id, name, players, headline, yourTurn, over, own, changedAt, shared, keptElsewhere]
      properties:
        id: { type: string }
        name: { type: string }
        players: { type: array, items: { type: string } }
        headline: { type: string }
        yourTurn: { type: boolean }
        over: { type: boolean }
        own: { type: boolean, description: "False if the caller can only watch it" }
        changedAt: { type: string, description: "A hidden move does not change it" }
        shared: { type: boolean, description: "Whether somebody plays it on another device" }
        keptElsewhere: { type: boolean, description: "Whether another list has it, so that deleting it here would not erase it" }
    Shelves:
      type: object
      required: [unfinished, finished, others, hasNames]
      properties:
        unfinished: { $ref: "#/components/schemas/ShelfPage" }
        finished: { $ref: "#/components/schemas/ShelfPage" }
        others: { $ref: "#/components/schemas/ShelfPage", description: "Other people's, for the operator" }
        hasNames: { type: boolean, description: "Whether the caller has added names, which can be carried even with no match" }
    ShelfPage:
      type: object
      required: [matches, page, pages, total]
      properties:
        matches: { type: array, items: { $ref: "#/components/schemas/SavedMatch" } }
        page: { type: integer }
        pages: { type: integer }
        total: { type: integer }
    Deleted:
      type: object
      required: [gone]
      properties:
        gone: { type: boolean, description: "False while somebody else keeps it" }
    People:
      type: object
      required: [people]
      properties:
        people: { type: array, items: { $ref: "#/components/schemas/Profile" } }
    Profile:
      type: object
      required: [name, colour]
      properties:
        name: { type: string, description: "Up to 40 characters" }
        colour: { $ref: "#/components/schemas/Colour" }
    Scores:
      type: object
      required: [games, titles, months, rivalries, bests]
      properties:
        games: { type: array, items: { $ref: "#/components/schemas/ScoredGame" }, description: "All that there are to ask for" }
        titles: { type: array, items: { $ref: "#/components/schemas/ScoredGame" }, description: "The same with each variant apart from its game" }
        months: { type: array, items: { type: string }, description: "All that there are to ask for, the latest first" }
        rivalries: { type: array, items: { $ref: "#/components/schemas/Rivalry" } }
        bests: { type: array, items: { $ref: "#/components/schemas/Best" } }
    Best:
      description: >-
        Somebody's best score alone with no takeback or hint, in one game with one set of rules and options.
      type: object
      required: [who, name, score, played]
      properties:
        who: { $ref: "#/components/schemas/Rival" }
        name: { type: string }
        score: { type: integer }
        played: { type: integer }
    Rivalry:
      type: object
      required: [one, other, score, games]
      properties:
        one: { $ref: "#/components/schemas/Rival" }
        other: { $ref: "#/components/schemas/Rival" }
        score: { $ref: "#/components/schemas/Score" }
        games: { type: array, items: { $ref: "#/components/schemas/ScoredGame" }, description: "A variant has an entry of its own, with its name and its game's id" }
    Rival:
      type: object
      required: [name, colour, computer]
      properties:
        name: { type: string, description: "Namesakes are numbered, as in Sasha (2)" }
        colour: { oneOf: [{ $ref: "#/components/schemas/Colour" }, { type: "null" }], description: "A remembered person's" }
        computer: { type: boolean }
    ScoredGame:
      type: object
      required: [id, name]
      properties:
        id: { type: string }
        name: { type: string }
        score: { $ref: "#/components/schemas/Score" }
    Score:
      description: As a rivalry's `one` sees it
      type: object
      required: [wins, losses, draws]
      properties:
        wins: { type: integer }
        losses: { type: integer }
        draws: { type: integer }
    Screen:
      description: >-
        All that the caller may know of a match.
      type: object
      required: [id, game, name, round, rematch, club, withdrawals, headline, over, role, seats, clocks, actor, handOver, alone,
        privacyKey, secretNews, mayPeek, panels, status, prompts, history, recent, inPassing, mayTakeBack, mayAbandon,
        askedBy, drafts, mayHint, abandoned, score, rules, notice]
      properties:
        id: { type: string }
        game: { type: string }
        name: { type: string }
        round: { type: integer, description: "1, and one more for each rematch" }
        rematch: { type: [string, "null"], description: "Set once somebody has started it, unless the caller has deleted it. Enter it through /rematches" }
        club: { type: [string, "null"], description: "The id of the club whose round it is in" }
        withdrawals: { type: integer, description: "Grows whenever a link is withdrawn. Ask again for any link that you show" }
        headline: { type: string }
        over: { type: boolean }
        role: { $ref: "#/components/schemas/Role", description: "The caller's. A host need have no seat" }
        seats: { type: array, items: { $ref: "#/components/schemas/Seat" } }
        clocks: { oneOf: [{ $ref: "#/components/schemas/ClockReading" }, { type: "null" }] }
        actor: { type: [integer, "null"], description: "The seat that the prompts are for" }
        handOver: { type: [integer, "null"], description: "The seat that needs a shared screen to itself" }
        alone: { type: [integer, "null"], description: "The seat whose secrets a shared screen is showing" }
        privacyKey: { type: [string, "null"], description: "Set with alone. It changes when that seat hands on, and its secrets are then to be hidden" }
        secretNews: { type: array, items: { type: integer }, description: "The seats at a shared screen that were told something which it does not show" }
        mayPeek: { type: boolean, description: "Whether one of the people at a shared screen would see more alone" }
        panels: { type: array, items: { $ref: "#/components/schemas/Panel" } }
        status: { type: array, items: { type: string } }
        prompts: { type: array, items: { $ref: "#/components/schemas/Prompt" } }
        history: { type: array, items: { type: string } }
        recent: { type: integer, description: "How many of the history's last lines tell of the last move of whoever plays here, and of all since. For a watcher, of the latest move" }
        inPassing: { type: array, items: { type: integer }, description: "The indexes of those recent lines that are too small to be news" }
        mayTakeBack: { type: [integer, "null"], description: "The seat played here that may send takeback" }
        mayAbandon: { type: [integer, "null"], description: "The same for abandon" }
        askedBy: { type: [integer, "null"], description: "The seat whose request waits for an answer. It may send withdraw" }
        drafts: { type: object, additionalProperties: { type: string }, description: "By verb, the details of the actor's secret moves that were taken back" }
        mayHint: { type: boolean, description: "Whether the actor may ask for a hint" }
        abandoned: { type: boolean }
        score: { type: [integer, "null"], description: "What a match that was played alone has ended with" }
        rules: { type: array, items: { type: string } }
        notice: { type: [string, "null"], description: "Something that went wrong without stopping the match" }
    Role:
      enum: [watcher, player, host]
    Seat:
      type: object
      required: [number, name, ink, colour, named, player, here, free, present, awaited, playing, winner, wins, movesMade]
      properties:
        number: { type: integer }
        name: { type: string }
        ink: { $ref: "#/components/schemas/SeatInk", description: "What its marks are drawn in on this screen" }
        colour: { $ref: "#/components/schemas/Colour" }
        named: { type: boolean, description: "Whether its player gave the name" }
        player: { $ref: "#/components/schemas/Player" }
        here: { type: boolean, description: "Whether the caller plays it" }
        free: { type: boolean, description: "Whether it waits for a friend to join" }
        present: { type: boolean, description: "Whether its player has a socket open. A bot always has" }
        awaited: { type: boolean }
        playing: { type: boolean, description: "False once it has resigned or lost on time" }
        winner: { type: boolean }
        wins: { type: integer, description: "The running score over all rounds, with this one" }
        movesMade: { type: [integer, "null"], description: "Only for the caller's own seats" }
    ClockReading:
      description: >-
        What the clocks showed when this was sent. Count the running ones down from its arrival: a socket gets a new
        reading only when a clock starts, stops or is set.
      type: object
      required: [readAt, paused, seats]
      properties:
        readAt: { type: integer, description: "It differs in each new reading of running clocks, and is no time of day" }
        paused: { type: boolean }
        seats: { type: array, items: { $ref: "#/components/schemas/SeatClock" }, description: "Only those that have a clock" }
    SeatClock:
      type: object
      required: [seat, left, running, shortBelow]
      properties:
        seat: { type: integer }
        left: { type: integer, description: "In milliseconds" }
        running: { type: boolean }
        shortBelow: { type: integer, description: "With fewer milliseconds left than this, warn its player" }
    SeatInk:
      enum: [own, enemy, third, fourth]
    Colour:
      enum: [blue, green, violet, brown, turquoise]
      description: A person's pen. Seats that chose none, or the same, are dealt different ones
    Player:
      description: >-
        `human` is played by whoever started the match, and `friend` by whoever takes up its invitation.
      enum: [human, friend, "bot:gentle", "bot:easy", "bot:normal", "bot:hard"]
    Step:
      type: object
      required: [step, steps, told, panels]
      properties:
        step: { type: integer }
        steps: { type: integer }
        told: { type: array, items: { type: string }, description: "What the last of these moves did" }
        panels: { type: array, items: { $ref: "#/components/schemas/Panel" } }

    # Clubs
    ClubFormat:
      enum: [round-robin, swiss, knockout]
    ClubResult:
      enum: [playing, first-won, second-won, draw, void, bye]
    Criterion:
      enum: [points, buchholz, sonneborn-berger, direct-encounter, wins, round-reached]
    ClubPlan:
      description: How a meeting is played. `base`, `rules`, `settings` and `complete` are a `Draft`'s
      type: object
      required: [name, format]
      properties:
        name: { type: string, description: "1 to 60 characters" }
        format: { $ref: "#/components/schemas/ClubFormat" }
        rounds: { type: [integer, "null"], description: "For Swiss, 1 to 20. The default is 4" }
        computer: { type: [string, "null"], description: "Such as bot:easy, to play whoever would have a bye" }
        base: { type: string, description: "Required for a new club" }
        rules: { type: array, items: { type: string } }
        settings: { type: object, additionalProperties: { type: string }, description: "Hints and takebacks are off unless these name them, and seat 1 always begins" }
        complete: { type: [boolean, "null"] }
        title: { type: [string, "null"], description: "The draft's name" }
    FoundedClub:
      type: object
      required: [id, code]
      properties:
        id: { type: string }
        code: { type: string, description: "For `/api/admissions`" }
    ClubList:
      type: object
      required: [clubs]
      properties:
        clubs: { type: array, items: { $ref: "#/components/schemas/ListedClub" } }
    ListedClub:
      type: object
      required: [id, name, game, leading]
      properties:
        id: { type: string }
        name: { type: string }
        game: { type: string }
        leading: { type: boolean }
    TypedCode:
      type: object
      required: [code]
      properties:
        code: { type: string, description: "A code, or a whole link" }
    ClubPreview:
      type: object
      required: [id, name, game, joined, returning]
      properties:
        id: { type: string }
        name: { type: string }
        game: { type: string }
        joined: { type: boolean, description: "Whether the caller is a member already" }
        returning: { type: [string, "null"], description: "The name of the member whom this code puts back" }
    Club:
      type: object
      required: [id, revision, name, game, format, plannedRounds, computer, timed, leading, you, yourMatch, members, rounds, criteria, standings, betweenRounds, paused, over, latest, earlier]
      properties:
        id: { type: string }
        revision: { type: integer }
        name: { type: string }
        game: { type: string, description: "Its name" }
        format: { $ref: "#/components/schemas/ClubFormat" }
        plannedRounds: { type: [integer, "null"], description: "For Swiss" }
        computer: { type: [string, "null"] }
        timed: { type: boolean }
        leading: { type: boolean, description: "Whether the caller leads it" }
        you: { type: [integer, "null"], description: "The caller's id as a member" }
        yourMatch: { type: [string, "null"], description: "The match that the caller is to play now" }
        members: { type: array, items: { $ref: "#/components/schemas/ClubMember" } }
        rounds: { type: array, items: { type: array, items: { $ref: "#/components/schemas/ClubBoard" } }, description: "A knockout's replays are added to their round" }
        criteria: { type: array, items: { $ref: "#/components/schemas/Criterion" }, description: "What orders the standings, foremost first" }
        standings: { type: array, items: { $ref: "#/components/schemas/Standing" }, description: "Best first" }
        betweenRounds: { type: boolean, description: "Whether no match is being played" }
        paused: { type: boolean }
        over: { type: boolean }
        latest: { type: boolean, description: "False for an earlier meeting" }
        earlier: { type: array, items: { type: string }, description: "The ids of the club's earlier meetings, oldest first" }
    ClubMember:
      type: object
      required: [id, name, withdrawn, removed]
      properties:
        id: { type: integer }
        name: { type: string, description: "A namesake gets a number" }
        withdrawn: { type: boolean }
        removed: { type: boolean }
    ClubBoard:
      type: object
      required: [members, result, decided]
      properties:
        match: { type: string, description: "Absent for a bye" }
        members: { type: array, items: { type: integer }, description: "By seat. 0 is the computer" }
        result: { $ref: "#/components/schemas/ClubResult" }
        decided: { type: boolean, description: "Whether the result is the leader's word" }
    Standing:
      type: object
      required: [member, place, points, values]
      properties:
        member: { type: integer }
        place: { type: integer, description: "Shared by those whom no criterion parts" }
        points: { type: number }
        values: { type: array, items: { type: number }, description: "One for each of the criteria" }
    RoundNumber:
      type: object
      properties:
        number: { type: integer, description: "It makes a repeat harmless, since a round that has begun is not started again" }
    StartedRound:
      type: object
      required: [number]
      properties:
        number: { type: integer }
    Decision:
      type: object
      required: [result]
      properties:
        result: { $ref: "#/components/schemas/ClubResult", description: "Neither playing nor bye" }
    Pause:
      type: object
      required: [paused]
      properties:
        paused: { type: boolean }
    ExtraTime:
      type: object
      required: [seconds]
      properties:
        seconds: { type: integer, description: "1 to 86,400" }
        member: { type: integer }
    MemberChange:
      type: object
      properties:
        name: { type: string }
        withdrawn: { type: boolean }
    WallBoard:
      type: object
      required: [match, awaited, panels, status, clocks]
      properties:
        match: { type: string }
        awaited: { type: array, items: { type: integer }, description: "Seats" }
        panels: { type: array, items: { $ref: "#/components/schemas/Panel" } }
        status: { type: array, items: { type: string } }
        clocks: { oneOf: [{ $ref: "#/components/schemas/ClockReading" }, { type: "null" }] }

    # Links
    LinkRequest:
      type: object
      required: [kind]
      properties:
        kind: { $ref: "#/components/schemas/LinkKind", description: "seat carries the caller's own seats to another device, and is a secret. return is the host's, and lets an absent player back in once" }
        seat: { type: integer, description: "The absent player's, for return" }
    LinkKind:
      enum: [invite, watch, seat, return]
    Link:
      type: object
      required: [code, url, reach, qr]
      properties:
        code: { type: string }
        url: { type: string }
        reach: { $ref: "#/components/schemas/Reach", description: "From where the url can be opened" }
        qr: { $ref: "#/components/schemas/QrCode" }
    QrCode:
      description: >-
        The url, with no margin.
      type: object
      required: [size, path]
      properties:
        size: { type: integer, description: "Modules across" }
        path: { type: string, description: "SVG path data that fills the dark modules" }
    Arrival:
      type: object
      required: [code]
      properties:
        code: { type: string, description: "A code, or a whole link" }
        name: { type: [string, "null"], description: "1 to 40 characters" }
    LinkPreview:
      type: object
      required: [kind, id, game, name, rules, players, freeSeats, over, seated]
      properties:
        kind: { $ref: "#/components/schemas/LinkKind" }
        id: { type: string }
        game: { type: string }
        name: { type: string }
        rules: { type: array, items: { type: string } }
        players: { type: array, items: { type: string }, description: "The names of the seats that are taken" }
        freeSeats: { type: integer }
        over: { type: boolean }
        seated: { type: boolean, description: "Whether the caller plays in it already" }
    Admission:
      type: object
      required: [id, seats]
      properties:
        id: { type: string }
        seats: { type: array, items: { type: integer }, description: "None for a watcher" }
    AbsentSeats:
      type: object
      required: [seats]
      properties:
        seats: { type: array, items: { type: integer } }
    Handover:
      type: object
      required: [seat, to]
      properties:
        seat: { type: integer }
        to: { enum: [friend, bot], description: "friend frees it, for a new invitation" }
    KeptToken:
      type: object
      required: [token]
      properties:
        token: { type: [string, "null"] }
    Transferred:
      type: object
      required: [matches]
      properties:
        matches: { type: integer }
    TransferArrival:
      type: object
      required: [code]
      properties:
        code: { type: string, description: "A code, or a whole link" }
    ServerRole: { enum: [barred, guest, member, moderator, operator] }
    About:
      type: object
      required: [name, notice, membersOnly]
      properties:
        name: { type: string, description: "Up to 60 characters, or empty" }
        notice: { type: string, description: "Up to 1,000 characters, or empty. Only the admitted are told it" }
        membersOnly: { type: boolean }
    Members:
      type: object
      required: [members]
      properties:
        members: { type: array, items: { $ref: "#/components/schemas/Member" } }
    Member:
      type: object
      required: [id, name, role]
      properties:
        id: { type: string }
        name: { type: string, description: It may be empty }
        role: { $ref: "#/components/schemas/ServerRole" }
    Assignment:
      type: object
      required: [role]
      properties:
        role: { type: string, description: "`barred` or `member`" }
        name: { type: string, description: What to call them in the list }
    CommunityArrival:
      type: object
      required: [code, name]
      properties:
        code: { type: string, description: "A code, or a whole link" }
        name: { type: string, description: What the moderators will know the caller by }
    GivenRole:
      type: object
      required: [role]
      properties:
        role: { $ref: "#/components/schemas/ServerRole" }
    Network:
      type: object
      required: [reach]
      properties:
        reach: { $ref: "#/components/schemas/Reach" }
    Reach:
      enum: [machine, network, public]
    Naming:
      type: object
      required: [seat, name]
      properties:
        seat: { type: integer }
        name: { type: string }

    # Paper
    Panel:
      oneOf:
        - $ref: "#/components/schemas/GridPanel"
        - $ref: "#/components/schemas/SheetPanel"
        - $ref: "#/components/schemas/ListPanel"
    GridPanel:
      type: object
      required: [type, id, title, grid, lattice, marks, tallies]
      properties:
        type: { const: grid }
        id: { type: string }
        title: { type: string }
        grid: { $ref: "#/components/schemas/Grid" }
        lattice: { type: boolean, description: "Whether the grid names the points where the paper's lines cross" }
        marks: { type: array, items: { $ref: "#/components/schemas/GridMark" } }
        tallies: { type: array, items: { $ref: "#/components/schemas/Tally" } }
    Grid:
      description: >-
        The cell [column, row] is called by its column's label, a dash and row + 1. On a board of named places, the
        cell [index, 0] stands for the place with that index, and is called by its name.
      type: object
      required: [letters, width, height]
      properties:
        letters: { type: string, description: "One for each column, as far as they go: after Z come AA, AB and so on" }
        width: { type: integer }
        height: { type: integer }
        places: { type: array, items: { $ref: "#/components/schemas/Place" }, description: "Only on a board of named places" }
    Place:
      type: object
      required: [name, centre, look, label, joined]
      properties:
        name: { type: string }
        centre: { $ref: "#/components/schemas/Point", description: "In cells on a grid, and in millimetres on a sheet" }
        look: { enum: [nothing, point, circle, square], description: "What the blank paper shows of it" }
        label: { type: string, description: "What is written in it or beside it" }
        joined: { type: array, items: { type: string }, description: "The names of the places that a line is ruled to" }
    Cell:
      description: Column and row, from 0
      type: array
      prefixItems: [{ type: integer }, { type: integer }]
      minItems: 2
      maxItems: 2
    Ink: { enum: [own, enemy, third, fourth, neutral, hit, hint] }
    GridMark:
      type: object
      required: [cells, figure, ink, label]
      properties:
        cells: { type: array, items: { $ref: "#/components/schemas/Cell" } }
        figure: { $ref: "#/components/schemas/Figure" }
        ink: { $ref: "#/components/schemas/Ink" }
        label: { type: string }
    Figure:
      description: What is drawn in the cells of a grid's mark
      oneOf:
        - $ref: "#/components/schemas/DoodleFigure"
        - $ref: "#/components/schemas/OutlineFigure"
        - $ref: "#/components/schemas/FrameFigure"
        - $ref: "#/components/schemas/PatchFigure"
        - $ref: "#/components/schemas/WritingFigure"
        - $ref: "#/components/schemas/PathFigure"
        - $ref: "#/components/schemas/PinFigure"
        - $ref: "#/components/schemas/LinkFigure"
        - $ref: "#/components/schemas/HighlightFigure"
    DoodleFigure:
      type: object
      required: [type, symbol, path, filled]
      properties:
        type: { const: doodle }
        symbol: { type: string }
        path: { type: string, description: "SVG path data in a box 10 by 10" }
        filled: { type: boolean }
    OutlineFigure:
      type: object
      required: [type, symbol, hatched]
      properties:
        type: { const: outline }
        symbol: { type: string }
        hatched: { type: boolean }
    FrameFigure:
      type: object
      required: [type, caption]
      properties:
        type: { const: frame }
        caption: { type: string }
    PatchFigure:
      type: object
      required: [type, caption]
      properties:
        type: { const: patch }
        caption: { type: string }
    WritingFigure:
      type: object
      required: [type, symbol]
      properties:
        type: { const: writing }
        symbol: { type: string }
    PathFigure:
      type: object
      required: [type, points, pen]
      properties:
        type: { const: path }
        points: { type: array, items: { $ref: "#/components/schemas/Point" }, description: "A cell's middle is at its column and row" }
        pen: { enum: [usual, bold, filling, exact] }
    PinFigure:
      type: object
      required: [type]
      properties:
        type: { const: pin }
    LinkFigure:
      type: object
      required: [type]
      properties:
        type: { const: link }
    HighlightFigure:
      type: object
      required: [type]
      properties:
        type: { const: highlight }
    Tally:
      type: object
      required: [label, bars]
      properties:
        label: { type: string }
        bars: { type: array, items: { $ref: "#/components/schemas/Bar" } }
    Bar:
      type: object
      required: [length, crossedOut]
      properties:
        length: { type: integer }
        crossedOut: { type: boolean }
        shape: { type: string, description: "If its boxes are not in a row: rows from the top, such as .H./XXX" }
        figure: { $ref: "#/components/schemas/Figure", description: "Drawn in place of its box" }
    ListPanel:
      type: object
      required: [type, id, title, lines]
      properties:
        type: { const: list }
        id: { type: string }
        title: { type: string }
        lines: { type: array, items: { type: string } }
    SheetPanel:
      description: >-
        Lengths are in millimetres, from the top left corner.
      type: object
      required: [type, id, title, width, height, creased, near, marks, drawings, rosters]
      properties:
        type: { const: sheet }
        id: { type: string }
        title: { type: string }
        width: { type: number }
        height: { type: number }
        creased: { type: boolean, description: "Whether it is folded down its middle" }
        near: { $ref: "#/components/schemas/Half" }
        marks: { type: array, items: { $ref: "#/components/schemas/SheetMark" } }
        drawings:
          description: What the stamps in this sheet's marks, and in the prompts that come with it, refer to
          type: array
          items: { $ref: "#/components/schemas/Drawing" }
        rosters: { type: array, items: { $ref: "#/components/schemas/Roster" } }
        lastFold: { $ref: "#/components/schemas/Fold" }
    Half:
      enum: [left, right]
    SheetMark:
      type: object
      required: [shapes, captions, ink, label]
      properties:
        shapes: { type: array, items: { $ref: "#/components/schemas/Shape" } }
        captions: { type: array, items: { $ref: "#/components/schemas/Caption" } }
        ink: { $ref: "#/components/schemas/Ink" }
        label: { type: string }
    Caption:
      type: object
      required: [centre, text, size]
      properties:
        centre: { $ref: "#/components/schemas/Point" }
        text: { type: string }
        size: { type: number }
    Drawing:
      type: object
      required: [id, shapes]
      properties:
        id: { type: string }
        shapes: { type: array, items: { $ref: "#/components/schemas/Shape" } }
    Shape:
      description: What is drawn on a sheet
      oneOf:
        - $ref: "#/components/schemas/LineShape"
        - $ref: "#/components/schemas/DiscShape"
        - $ref: "#/components/schemas/AreaShape"
        - $ref: "#/components/schemas/StampShape"
    LineShape:
      type: object
      required: [type, points, width]
      properties:
        type: { const: line }
        points: { type: array, items: { $ref: "#/components/schemas/Point" } }
        width: { type: number }
    DiscShape:
      type: object
      required: [type, centre, diameter, solid]
      properties:
        type: { const: disc }
        centre: { $ref: "#/components/schemas/Point" }
        diameter: { type: number }
        solid: { type: boolean }
    AreaShape:
      type: object
      required: [type, corners]
      properties:
        type: { const: area }
        corners: { type: array, items: { $ref: "#/components/schemas/Point" } }
    StampShape:
      description: >-
        Stands for all the shapes of one of its sheet's `drawings`, and is the only item of its list. To place a point
        of the drawing, negate its x if the stamp is `mirrored`, and add `at`.
      type: object
      required: [type, drawing, at, mirrored]
      properties:
        type: { const: stamp }
        drawing: { type: string }
        at: { $ref: "#/components/schemas/Point" }
        mirrored: { type: boolean }
    Point:
      type: object
      required: [x, "y"]
      properties:
        x: { type: number }
        "y": { type: number }
    Box:
      type: object
      required: [left, top, right, bottom]
      properties:
        left: { type: number }
        top: { type: number }
        right: { type: number }
        bottom: { type: number }
    Roster:
      type: object
      required: [title, ink, tallies]
      properties:
        title: { type: string }
        ink: { $ref: "#/components/schemas/Ink" }
        tallies: { type: array, items: { $ref: "#/components/schemas/Tally" } }
    Fold:
      type: object
      required: [number, flap, againstTheLight, ink]
      properties:
        number: { type: integer }
        flap: { $ref: "#/components/schemas/Half" }
        againstTheLight: { type: boolean }
        ink: { type: array, items: { $ref: "#/components/schemas/SheetMark" } }
    Prompt:
      description: >-
        A move that is open now: its verb, and then the details that its input asks for.
      type: object
      required: [verb, label, instruction, secret, input]
      properties:
        verb: { type: string }
        label: { type: string }
        instruction: { type: string }
        secret: { type: boolean }
        input: { $ref: "#/components/schemas/Input" }
        barred: { type: array, items: { $ref: "#/components/schemas/Barred" } }
    Barred:
      description: Why a subject on the sheet cannot be carried, or cannot aim, just now
      type: object
      required: [subject, carries, reason]
      properties:
        subject: { $ref: "#/components/schemas/Subject" }
        carries: { type: boolean }
        reason: { type: string }
    Input:
      oneOf:
        - $ref: "#/components/schemas/NoneInput"
        - $ref: "#/components/schemas/ChoiceInput"
        - $ref: "#/components/schemas/LineInput"
        - $ref: "#/components/schemas/CellsInput"
        - $ref: "#/components/schemas/EdgesInput"
        - $ref: "#/components/schemas/PlacesInput"
        - $ref: "#/components/schemas/PiecesInput"
        - $ref: "#/components/schemas/SpotInput"
        - $ref: "#/components/schemas/TokensInput"
        - $ref: "#/components/schemas/StrokesInput"
        - $ref: "#/components/schemas/TrailInput"
        - $ref: "#/components/schemas/FreehandInput"
    TrailInput:
      description: >-
        The details are a letter, the empty cell that it goes into, and then the cells of a trail through that one.
      type: object
      required: [type, panel, alphabet, empty]
      properties:
        type: { const: trail }
        panel: { type: string }
        alphabet: { type: string }
        empty: { type: array, items: { $ref: "#/components/schemas/Cell" } }
    FreehandInput:
      description: >-
        One line from a disc to another. The details are SVG path data.
      type: object
      required: [type, panel, within, from, to, width, ends]
      properties:
        type: { const: freehand }
        panel: { type: string }
        within: { $ref: "#/components/schemas/Box" }
        from: { $ref: "#/components/schemas/Disc" }
        to: { $ref: "#/components/schemas/Disc" }
        width: { type: number }
        ends:
          type: array
          items: { $ref: "#/components/schemas/Disc" }
          description: "If there are any, the line may join any of these, and `from` and `to` are only an example"
    Disc:
      type: object
      required: [centre, diameter, solid]
      properties:
        centre: { $ref: "#/components/schemas/Point" }
        diameter: { type: number }
        solid: { type: boolean }
    NoneInput:
      type: object
      required: [type]
      properties:
        type: { const: none }
    ChoiceInput:
      type: object
      required: [type, items]
      properties:
        type: { const: choice }
        items: { type: array, items: { $ref: "#/components/schemas/ChoiceItem" } }
    ChoiceItem:
      type: object
      required: [details, label]
      properties:
        details: { type: string }
        label: { type: string }
    LineInput:
      type: object
      required: [type, longest, numeric, keys]
      properties:
        type: { const: line }
        longest: { type: integer }
        numeric: { type: boolean }
        keys: { type: string, description: "Letters to offer, each for one use. A space leaves a key's place empty" }
    CellsInput:
      type: object
      required: [type, panel, among, count]
      properties:
        type: { const: cells }
        panel: { type: string }
        among: { type: array, items: { $ref: "#/components/schemas/Cell" } }
        count: { type: integer }
        origin: { $ref: "#/components/schemas/Cell", description: "Where the line to the cell starts" }
        words: { type: array, items: { type: string }, description: "One of these stands before the cells" }
        byColumn: { type: boolean, description: "A touch anywhere in a column takes its cell" }
        figure: { $ref: "#/components/schemas/Figure", description: "Drawn in each cell that is picked" }
        otherPanels: { type: array, items: { type: string }, description: "The same cells may be picked on these too" }
    PlacesInput:
      description: The details are those of one of the answers, each of which is given by tapping one or two places.
      type: object
      required: [type, panel, places, answers]
      properties:
        type: { const: places }
        panel: { type: string }
        places: { type: array, items: { $ref: "#/components/schemas/Place" }, description: "Those of a sheet. A grid names its own" }
        answers: { type: array, items: { $ref: "#/components/schemas/Taps" }, description: "The same details may be listed with several ways to tap them" }
    Taps:
      type: object
      required: [details, taps, line]
      properties:
        details: { type: string }
        taps: { type: array, items: { type: string }, description: "The names of one or two places. Two may be tapped in either order, unless the other order is an answer too" }
        line: { type: array, items: { type: string }, description: "The names of the ends of the line that the move draws, or none" }
    EdgesInput:
      type: object
      required: [type, panel, among]
      properties:
        type: { const: edges }
        panel: { type: string }
        among: { type: array, items: { $ref: "#/components/schemas/Edge" } }
    Edge:
      description: Two cells that share a side
      type: array
      prefixItems: [{ $ref: "#/components/schemas/Cell" }, { $ref: "#/components/schemas/Cell" }]
      minItems: 2
      maxItems: 2
    PiecesInput:
      type: object
      required: [type, panel, touchings, pieces, kinds]
      properties:
        type: { const: pieces }
        panel: { type: string }
        touchings: { type: array, items: { $ref: "#/components/schemas/Touching" }, description: "For each piece, how closely it may lie to others. Of two pieces, the less strict holds" }
        pieces: { type: array, items: { type: array, items: { type: array, items: { $ref: "#/components/schemas/Cell" } } }, description: "For each piece, the forms that it may take" }
        kinds: { type: array, items: { $ref: "#/components/schemas/PieceKind" }, description: "Pieces of a kind come last, may be flipped, and are written as KIND=CELLS!MARKED" }
    PieceKind:
      type: object
      required: [id, name]
      properties:
        id: { type: string }
        name: { type: string }
        touching: { $ref: "#/components/schemas/Touching", description: "Holds against any piece with none of its own" }
    Touching:
      enum: [none, corners, any]
    StrokesInput:
      description: >-
        A freehand drawing. The details are the subject, and then SVG path data.
      type: object
      required: [type, subject, box, mostStrokes, under, outlined]
      properties:
        type: { const: strokes }
        subject: { type: string }
        box: { $ref: "#/components/schemas/Box" }
        mostStrokes: { type: integer }
        under: { type: array, items: { $ref: "#/components/schemas/Shape" } }
        outlined: { type: boolean, description: "Whether its convex hull is what counts" }
    SpotInput:
      type: object
      required: [type, panel, within, pen, carries]
      properties:
        type: { const: spot }
        panel: { type: string }
        within: { $ref: "#/components/schemas/Box" }
        pen: { type: array, items: { $ref: "#/components/schemas/Shape" } }
        reach: { $ref: "#/components/schemas/Disc" }
        dashes: { $ref: "#/components/schemas/Dashes" }
        subject: { $ref: "#/components/schemas/Subject" }
        carries: { type: boolean, description: "Whether the subject itself goes from the reach's centre to the point" }
    Dashes:
      type: object
      required: [from, start, dash, gap, longest]
      properties:
        from: { $ref: "#/components/schemas/Point" }
        start: { type: number }
        dash: { type: number }
        gap: { type: number }
        longest: { type: number }
    Subject:
      type: object
      required: [id, name, box]
      properties:
        id: { type: string }
        name: { type: string }
        box: { $ref: "#/components/schemas/Box" }
    TokensInput:
      type: object
      required: [type, panel, within, kinds, interchangeable, taken]
      properties:
        type: { const: tokens }
        panel: { type: string }
        within: { $ref: "#/components/schemas/Box" }
        kinds: { type: array, items: { $ref: "#/components/schemas/Token" } }
        interchangeable: { type: boolean }
        taken: { type: array, items: { $ref: "#/components/schemas/Box" } }
        confirmedBy: { type: string }
        wanted: { type: array, items: { type: string }, description: "The id of each token to place, sorted, if the game says" }
    Token:
      type: object
      required: [id, name, box, shapes, solid]
      properties:
        id: { type: string }
        name: { type: string }
        box: { $ref: "#/components/schemas/Box" }
        shapes: { type: array, items: { $ref: "#/components/schemas/Shape" } }
        solid: { type: boolean }

    # Games and variants
    Session:
      type: object
      required: [language, languages, operator, role, admitted, server, workbench, messages]
      properties:
        language: { type: string }
        languages: { type: array, items: { type: string }, description: The codes of all that the server speaks }
        operator: { type: boolean }
        role: { $ref: "#/components/schemas/ServerRole" }
        admitted: { type: boolean, description: "If not, nearly every other route answers 403" }
        server: { $ref: "#/components/schemas/About" }
        workbench: { type: boolean, description: Whether this is an author's launcher }
        messages: { type: object, additionalProperties: { type: string } }
    Workbench:
      type: object
      required: [file, loads, playable, notes, views]
      properties:
        file: { type: string }
        loads: { type: integer, description: How many saves have been taken up }
        playable: { type: array, items: { $ref: "#/components/schemas/Playable" } }
        problem: { type: string, description: "Why the last save was not taken up, or else the last exception since" }
        notes: { type: array, items: { type: string } }
        views: { type: array, items: { $ref: "#/components/schemas/SeatView" } }
    SeatView:
      type: object
      required: [seat, panels]
      properties:
        seat: { type: integer }
        panels: { type: array, items: { $ref: "#/components/schemas/Panel" } }
    Games:
      type: object
      required: [games, moreGames, problems, unplayable]
      properties:
        games:
          type: array
          items: { $ref: "#/components/schemas/Card" }
          description: "Each game, then its variants: bundled, of other plugins, and the user's own"
        moreGames:
          type: array
          items: { $ref: "#/components/schemas/OfferedGame" }
          description: The games that come in the package and are not installed. Each has a picture like the others
        problems: { type: array, items: { type: string }, description: "What was left out and why, for the operator alone" }
        unplayable: { type: array, items: { $ref: "#/components/schemas/UnplayableVariant" } }
    UnplayableVariant:
      description: One of the caller's guest variants that cannot be played just now
      type: object
      required: [id, name, reason]
      properties:
        id: { type: string }
        name: { type: string }
        reason: { type: string }
    OfferedGame:
      type: object
      required: [id, name, description]
      properties:
        id: { type: string }
        name: { type: string }
        description: { type: string }
    Card:
      type: object
      required: [id, kind, game, name, description, own, forChildren, pictures, hints, fewestSeats, mostSeats, category, featured]
      properties:
        id: { type: string }
        kind: { enum: [game, variant] }
        game: { type: string }
        name: { type: string }
        description: { type: string }
        own: { type: boolean, description: "Whether it is a variant file in the data folder" }
        forChildren: { type: boolean }
        pictures: { type: object, additionalProperties: { type: string }, description: "SVG path data by a mark's label" }
        hints: { type: object, additionalProperties: { type: string }, description: "A first-move hint by verb" }
        fewestSeats: { type: integer }
        mostSeats: { type: integer }
        age: { type: integer, description: "The youngest that it suits, if its author says" }
        minutes: { type: integer, description: "About how long a match takes, if its author says" }
        category:
          enum: [seeking, drawing, rows, territory, sport, words, puzzles, other]
          description: What kind of game it is. A later release may add more kinds
        featured: { type: boolean, description: "Whether it is a good one to start with" }
    Draft:
      description: >-
        A game or a variant, and whatever differs from it.
      type: object
      required: [base]
      properties:
        base: { type: string }
        rules: { type: array, items: { type: string }, description: "All that are in force; absent for the base's own" }
        settings: { type: object, additionalProperties: { type: string } }
        complete: { type: [boolean, "null"], description: "Whether the settings are all that there are, with none from the base" }
        name: { type: [string, "null"], description: "The variant's name" }
        description: { type: [string, "null"] }
        forChildren: { type: [boolean, "null"], description: "For writing a variant" }
        basedOn: { type: [array, "null"], items: { type: string }, description: "For writing a variant: credits beside those that its base gives" }
        pictures: { type: [object, "null"], additionalProperties: { type: string }, description: "As in a FullDraft. They go into a variant that is written" }
        players: { type: [array, "null"], items: { $ref: "#/components/schemas/Player" }, description: "By seat" }
        people:
          type: [array, "null"]
          description: By seat, for a match that is to start. Null for a seat with no name, and for any but a `human` one
          items: { oneOf: [{ $ref: "#/components/schemas/Profile" }, { type: "null" }] }
    FullDraft:
      description: A match's or a variant's set-up, with nothing left to its base. It can be sent back as a `Draft`
      type: object
      required: [base, rules, settings, complete, name, description, forChildren, basedOn, pictures, players, people]
      properties:
        base: { type: string, description: "A game's id" }
        rules: { type: array, items: { type: string } }
        settings: { type: object, additionalProperties: { type: string } }
        complete: { type: boolean, description: "Always true" }
        name: { type: string, description: "Empty for a game that is no variant" }
        description: { type: [string, "null"], description: "Null for a match's" }
        forChildren: { type: [boolean, "null"], description: "Null for a match's" }
        basedOn: { type: [array, "null"], items: { type: string }, description: "The credits that a variant made from it gets. Null for a match's" }
        pictures: { type: [object, "null"], additionalProperties: { type: string }, description: "SVG path data by a mark's label in each language, and by its message's key. Null for a match's" }
        players: { type: [array, "null"], items: { $ref: "#/components/schemas/Player" }, description: "Always null" }
        people:
          type: [array, "null"]
          description: Always null
          items: { oneOf: [{ $ref: "#/components/schemas/Profile" }, { type: "null" }] }
    DraftForm:
      type: object
      required: [base, form]
      properties:
        base: { $ref: "#/components/schemas/Card" }
        form: { $ref: "#/components/schemas/SetupForm" }
    SetupForm:
      type: object
      required: [options, rules, seats, explanation, refusal, fault, handicaps, settings]
      properties:
        options: { type: array, items: { $ref: "#/components/schemas/OptionField" } }
        rules: { type: array, items: { $ref: "#/components/schemas/RuleField" } }
        seats: { type: integer }
        explanation: { type: array, items: { type: string } }
        refusal: { type: [string, "null"] }
        fault: { oneOf: [{ $ref: "#/components/schemas/Fault" }, { type: "null" }], description: "If one field is to blame" }
        handicaps: { $ref: "#/components/schemas/Handicaps" }
        settings: { type: object, additionalProperties: { type: string }, description: "All that the draft and its base set" }
    Fault:
      type: object
      required: [key, cause]
      properties:
        key: { type: string }
        cause: { type: string }
    Handicaps:
      type: object
      required: [sizes, seats]
      properties:
        sizes: { type: array, items: { $ref: "#/components/schemas/NamedValue" }, description: "The head starts on offer" }
        seats: { type: array, items: { $ref: "#/components/schemas/SeatOptions" } }
    SeatOptions:
      type: object
      required: [key, options, differing]
      properties:
        key: { type: string, description: "That of the seat's head start" }
        options: { type: array, items: { $ref: "#/components/schemas/OptionField" } }
        differing: { type: array, items: { type: string }, description: "The keys of those that are not as everybody's" }
    Workshop:
      type: object
      required: [base, form, tables, formulas]
      properties:
        base: { $ref: "#/components/schemas/Card" }
        form: { $ref: "#/components/schemas/SetupForm" }
        tables: { type: array, items: { $ref: "#/components/schemas/PieceTable" } }
        formulas: { type: array, items: { $ref: "#/components/schemas/FormulaField" } }
    PieceTable:
      type: object
      required: [key, name, add, ofEachSeat, fresh, pieces]
      properties:
        key: { type: string }
        name: { type: string }
        add: { type: string, description: "The words of the button that adds a piece" }
        ofEachSeat: { type: boolean }
        fresh: { type: object, additionalProperties: { type: string }, description: "What a new piece must be given, by field" }
        pieces: { type: array, items: { $ref: "#/components/schemas/OwnPiece" } }
    OwnPiece:
      type: object
      required: [key, fields, canvases]
      properties:
        key: { type: string, description: "What its fields' keys go on from" }
        fields: { type: array, items: { $ref: "#/components/schemas/OptionField" }, description: "Its name first" }
        canvases: { type: object, additionalProperties: { $ref: "#/components/schemas/Canvas" }, description: "For the fields that are drawn, by key" }
    Canvas:
      type: object
      required: [box, under]
      properties:
        box: { $ref: "#/components/schemas/Box" }
        under: { type: array, items: { $ref: "#/components/schemas/Shape" } }
    FormulaField:
      type: object
      required: [key, sentenceKey, meaning, answer, ofEachSeat, facts, examples, written]
      properties:
        key: { type: string }
        sentenceKey: { type: string }
        meaning: { type: string }
        answer: { type: string, description: "What kind of value it must give" }
        ofEachSeat: { type: boolean }
        facts: { type: array, items: { $ref: "#/components/schemas/KnownFact" } }
        examples: { type: array, items: { $ref: "#/components/schemas/ExampleFormula" } }
        written: { type: array, items: { $ref: "#/components/schemas/WrittenFormula" } }
    KnownFact:
      type: object
      required: [name, kind, meaning]
      properties:
        name: { type: string }
        kind: { type: string }
        meaning: { type: string }
    ExampleFormula:
      type: object
      required: [sentence, formula]
      properties:
        sentence: { type: string }
        formula: { type: string }
    WrittenFormula:
      type: object
      required: [key, sentenceKey, formula, sentence]
      properties:
        key: { type: string }
        sentenceKey: { type: string }
        formula: { type: string }
        sentence: { type: string }
    FairnessRun:
      type: object
      required: [progress]
      properties:
        progress: { type: number, description: "From 0 to 1" }
        findings: { $ref: "#/components/schemas/Findings" }
    Findings:
      type: object
      required: [lines, bars]
      properties:
        lines: { type: array, items: { type: string }, description: "The verdict first" }
        bars: { type: array, items: { $ref: "#/components/schemas/ShareOfWins" } }
    ShareOfWins:
      type: object
      required: [label, share, low, high, fair]
      properties:
        label: { type: string }
        share: { type: number }
        low: { type: number, description: "With high, the 95% interval" }
        high: { type: number }
        fair: { type: number, description: "What the share would be in a fair game" }
    OptionField:
      type: object
      required: [key, name, type, value, choices]
      properties:
        key: { type: string }
        name: { type: string }
        type: { enum: [range, length, flag, choice, numbers, word, cells, drawn, pieces] }
        value: { type: string }
        least: { type: integer }
        most: { type: integer }
        choices: { type: array, items: { $ref: "#/components/schemas/NamedValue" } }
        own: { type: string, description: "What to call a value that is not among the choices" }
        unused: { type: string, description: "Why the option has no effect with the other settings, if it has none" }
    NamedValue:
      type: object
      required: [value, name]
      properties:
        value: { type: string }
        name: { type: string }
    RuleField:
      type: object
      required: [id, name, description, "on", options, obstacle]
      properties:
        id: { type: string }
        name: { type: string }
        description: { type: string }
        "on": { type: boolean }
        options: { type: array, items: { $ref: "#/components/schemas/OptionField" } }
        obstacle: { type: [string, "null"] }
    GuideStep:
      type: object
      required: [text, panels, changed]
      properties:
        changed: { type: boolean, description: "Whether it is a sentence of the rules that the usual game lacks" }
        text: { type: string }
        panels: { type: array, items: { $ref: "#/components/schemas/Panel" } }
    Blank:
      type: object
      required: [name, rules, panels, opening, copies]
      properties:
        name: { type: string }
        rules: { type: array, items: { type: string } }
        panels: { type: array, items: { $ref: "#/components/schemas/Panel" } }
        opening: { type: array, items: { $ref: "#/components/schemas/Prompt" } }
        copies: { type: integer }
    VariantLink:
      type: object
      required: [url, reach, qr]
      properties:
        url: { type: string }
        reach: { $ref: "#/components/schemas/Reach" }
        qr: { oneOf: [{ $ref: "#/components/schemas/QrCode" }, { type: "null" }], description: Null if the url is too long for one }
    WrittenVariant:
      type: object
      required: [fileName, text, line]
      properties:
        fileName: { type: string }
        text: { type: string }
        line: { type: string }
    Inspection:
      type: object
      required: [id, name, description, explanation, taken, changes, draft]
      properties:
        id: { type: string }
        name: { type: string }
        description: { type: string }
        explanation: { type: array, items: { type: string } }
        taken: { enum: ["no", own, installed] }
        changes: { type: array, items: { $ref: "#/components/schemas/Difference" } }
        draft: { $ref: "#/components/schemas/FullDraft" }
    Difference:
      type: object
      required: [subject, before, after]
      properties:
        subject: { type: string }
        before: { type: string }
        after: { type: string }

    # Plugins
    Plugins:
      type: object
      required: [plugins, revertible, removed, kept, strays]
      properties:
        plugins: { type: array, items: { $ref: "#/components/schemas/PluginListing" } }
        revertible: { type: array, items: { type: string } }
        removed:
          type: array
          description: The plugins and variants that a `rollback` can bring back
          items: { $ref: "#/components/schemas/RemovedPlugin" }
        kept:
          type: array
          description: The plugins that are not installed but are kept for saved matches. `disable` and `enable` take them
          items: { $ref: "#/components/schemas/KeptPlugin" }
        strays: { type: array, items: { type: string }, description: "Files in the folders that are not read, and why" }
    RemovedPlugin:
      type: object
      required: [id, name]
      properties:
        id: { type: string }
        name: { type: string }
    KeptPlugin:
      type: object
      required: [id, name, disabled]
      properties:
        id: { type: string }
        name: { type: string }
        disabled: { type: boolean }
    Download:
      type: object
      required: [progress]
      properties:
        progress: { type: [string, "null"] }
    PluginListing:
      type: object
      required: [id, kind, version, state, reason, name, author, description, bundled, trust, lacksRights, adds, needs]
      properties:
        id: { type: string }
        kind: { enum: [plugin, variant] }
        version: { type: string }
        state: { enum: [started, disabled, failed] }
        reason: { type: [string, "null"] }
        name: { type: string }
        author: { type: string }
        description: { type: string }
        bundled: { type: boolean }
        trust: { $ref: "#/components/schemas/Trust" }
        lacksRights: { type: boolean, description: It failed only because it needs full rights }
        adds: { type: array, items: { type: string } }
        needs: { type: array, items: { type: string } }
    Trust:
      enum: [bundled, contained, full]
    Offers:
      type: object
      required: [sources, offers, incomplete, problems]
      properties:
        sources: { type: array, items: { type: string } }
        offers: { type: array, items: { $ref: "#/components/schemas/Offer" } }
        incomplete: { type: boolean, description: An index had not answered when the wait ended }
        problems: { type: array, items: { type: string } }
    Offer:
      type: object
      required: [entry, games, index, installed, update]
      properties:
        entry: { $ref: "#/components/schemas/IndexEntry" }
        games: { type: array, items: { type: string }, description: "The names of the installed games that it adds to" }
        index: { type: [string, "null"], description: "The address of its index, or null if it comes with Arkush" }
        installed: { type: boolean }
        update: { type: boolean }
    IndexEntry:
      type: object
      required: [id, version, name, author, description, file, sha256]
      properties:
        id: { type: string }
        version: { type: string }
        name: { type: string }
        author: { type: string }
        description: { type: string }
        file: { type: string }
        sha256: { type: string }
        requires: { type: string, description: "The versions of Arkush that it works with, if the index says" }
        buildsOn: { type: array, items: { type: string }, description: "A variant's base, or the plugins that a plugin needs, if the index says" }
    SourceRequest:
      type: object
      required: [subject]
      properties:
        action: { enum: [add, remove], description: "add if absent" }
        subject: { type: string, description: "The index's address" }
    PlanRequest:
      type: object
      required: [action, subject]
      properties:
        action: { enum: [install, update, remove, enable, disable, rollback] }
        subject: { type: string }
    Plan:
      type: object
      required: [ticket, code]
      properties:
        ticket: { type: string }
        code: { type: array, items: { $ref: "#/components/schemas/NewCode" }, description: "What making the plan would run for the first time" }
    NewCode:
      type: object
      required: [id, version, name, author, description, trust, needs]
      properties:
        id: { type: string }
        version: { type: string }
        name: { type: string }
        author: { type: string }
        description: { type: string }
        trust: { $ref: "#/components/schemas/Trust", description: The rights that it would run with }
        needs: { type: [string, "null"], description: "What it uses that a contained plugin may not, and where" }
    PlanOutcome:
      type: object
      required: [made, losses, playable]
      properties:
        made: { type: boolean }
        losses: { type: array, items: { type: string } }
        playable: { type: array, items: { $ref: "#/components/schemas/Playable" } }
    Playable:
      type: object
      required: [name, base, rules]
      properties:
        name: { type: string }
        base: { type: string }
        rules: { type: array, items: { type: string } }

    # The gallery
    GalleryPage:
      type: object
      required: [entries, next]
      properties:
        entries: { type: array, items: { $ref: "#/components/schemas/GalleryEntry" } }
        next: { type: [string, "null"], description: Null on the last page }
    GalleryEntry:
      description: One version of an entry
      type: object
      required: [id, versionId, version, name, about, author, basedOn, base, rules, plugin, state, note, check, verdict, plays, yours, reports]
      properties:
        id: { type: string }
        versionId: { type: string }
        version: { type: integer }
        name: { type: string }
        about: { type: string }
        author: { type: string, description: Empty if it is not signed }
        basedOn: { type: array, items: { type: string }, description: "The works that it was made from, the nearest first" }
        base: { type: [string, "null"], description: "A draft's base that starts a match of it. Null if it is removed, or is Java that is not installed here" }
        rules: { type: array, items: { type: string }, description: "For a house rule in Java, that draft's `rules`" }
        plugin: { type: [string, "null"], description: "The id of a Java file's plugin. Null for a variant" }
        state: { type: string, enum: [waiting, approved, removed] }
        note: { type: string, description: Why it was removed }
        check: { type: string, enum: [none, running, passed, failed] }
        verdict: { type: [string, "null"], description: "As `arkush fairness` names it, such as `fair` or `unfair`. Null until it has been found" }
        plays: { type: integer }
        yours: { type: boolean }
        reports: { type: array, items: { type: string }, description: "The reasons that visitors gave. Empty unless the caller moderates" }
    GalleryPreview:
      type: object
      required: [card, game, seats, panels, differences]
      properties:
        card: { $ref: "#/components/schemas/Card" }
        game: { type: string, description: The usual game's name }
        seats: { type: integer }
        panels: { type: array, items: { $ref: "#/components/schemas/Panel" } }
        differences: { type: array, items: { type: string }, description: "In sentences, against the usual game" }
    GallerySource:
      type: object
      required: [text, report]
      properties:
        text: { type: string }
        report: { type: string, description: Empty unless it is Java that has been checked }
    GalleryOffer:
      type: object
      required: [text]
      properties:
        text: { type: string, description: "A variant's file or line, or a Java file, of up to 64 KB" }
        about: { type: [string, "null"], description: "Up to 300 characters, in place of the file's description" }
        author: { type: [string, "null"], description: "Up to 40 characters, in place of the file's author" }
    Offered:
      type: object
      required: [id, versionId]
      properties:
        id: { type: string }
        versionId: { type: string }
    GalleryReason:
      type: object
      properties:
        reason: { type: [string, "null"], description: Up to 300 characters }
    Approval:
      type: object
      required: [approved, losses]
      properties:
        approved: { type: boolean }
        losses: { type: array, items: { type: string }, description: "What the installation would stop, if that kept it from being approved" }
    GalleryBacklog:
      type: object
      required: [waiting, reported]
      properties:
        waiting: { type: integer }
        reported: { type: integer }
