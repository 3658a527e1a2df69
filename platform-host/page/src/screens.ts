// Every screen but the front page, by its word in the address. The front page does not wait for these.
import { CarryScreen } from "./screens/friends/carry";
import { JoinScreen } from "./screens/friends/join";
import { MatchScreen } from "./screens/match/match";
import { PluginsScreen } from "./screens/plugins/plugins";
import { PrintScreen } from "./screens/print/print";
import { ScorebookScreen } from "./screens/scorebook/scorebook";
import { SetupScreen } from "./screens/setup/setup";
import { WorkshopScreen } from "./screens/workshop/workshop";

export const SCREENS = new Map(
  Object.entries({
    new: SetupScreen,
    match: MatchScreen,
    join: JoinScreen,
    carry: CarryScreen,
    plugins: PluginsScreen,
    print: PrintScreen,
    scores: ScorebookScreen,
    workshop: WorkshopScreen,
  }),
);
