// Every screen but the front page, by its word in the address. The front page does not wait for these.

import type { Session } from "./base/wire";
import { ClubsScreen } from "./screens/clubs/clubs";
import { CodeScreen } from "./screens/clubs/door";
import { ClubScreen } from "./screens/clubs/room";
import { WallScreen } from "./screens/clubs/wall";
import { CommunityScreen } from "./screens/community/community";
import { ClosedScreen, EnterScreen, ModerateScreen } from "./screens/community/door";
import { CarryScreen } from "./screens/friends/carry";
import { JoinScreen } from "./screens/friends/join";
import { GalleryScreen } from "./screens/gallery/gallery";
import { MatchScreen } from "./screens/match/match";
import { PluginsScreen } from "./screens/plugins/plugins";
import { PrintScreen } from "./screens/print/print";
import { ScorebookScreen } from "./screens/scorebook/scorebook";
import { SetupScreen } from "./screens/setup/setup";
import { SharedVariantScreen } from "./screens/variants/shared-variant";
import { WorkshopScreen } from "./screens/workshop/workshop";

const SCREENS = new Map(
  Object.entries({
    new: SetupScreen,
    match: MatchScreen,
    gallery: GalleryScreen,
    join: JoinScreen,
    carry: CarryScreen,
    plugins: PluginsScreen,
    print: PrintScreen,
    scores: ScorebookScreen,
    variant: SharedVariantScreen,
    clubs: ClubsScreen,
    club: ClubScreen,
    code: CodeScreen,
    wall: WallScreen,
    community: CommunityScreen,
    enter: EnterScreen,
    moderate: ModerateScreen,
    workshop: WorkshopScreen,
  }),
);

const WAYS_IN = ["enter", "moderate", "carry", "code"];

export const screenFor = (word: string, { admitted }: Session) =>
  admitted || WAYS_IN.includes(word) ? SCREENS.get(word) : ClosedScreen;
