// Every screen but the front page, by its word in the address. The front page does not wait for these.
import { CarryScreen } from "./screens/friends/carry.js";
import { JoinScreen } from "./screens/friends/join.js";
import { MatchScreen } from "./screens/match/match.js";
import { PluginsScreen } from "./screens/plugins/plugins.js";
import { PrintScreen } from "./screens/print/print.js";
import { ScorebookScreen } from "./screens/scorebook/scorebook.js";
import { SetupScreen } from "./screens/setup/setup.js";
import { WorkshopScreen } from "./screens/workshop/workshop.js";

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
