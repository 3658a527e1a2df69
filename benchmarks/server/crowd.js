// Keeps many matches going at a human pace in a small heap, and prints one JSON line.
//   node crowd.js PACKAGE
import { measure } from "./measure.js";
import { newHome, serve } from "./server.js";

const [packageFolder] = process.argv.slice(2);
const server = await serve(packageFolder, newHome(packageFolder), "-Xmx512m -XX:+ExitOnOutOfMemoryError");
console.log(JSON.stringify(await measure(server, { count: 5000, pace: 5000, warm: 10, seconds: 60 })));
await server.stop();
process.exit();
