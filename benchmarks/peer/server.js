// node server.js PORT [DIR]: the stock server on loopback; FlatFile in DIR, or in memory without it.
const { Server, FlatFile } = require("boardgame.io/server");
const { SeaBattle } = require("./game");

const [port, dir] = process.argv.slice(2);
const server = Server({ games: [SeaBattle], origins: false, db: dir ? new FlatFile({ dir }) : undefined });
// run() has no host option, but hands `port` to listen() as it is.
server.run({ port: { port: Number(port), host: "127.0.0.1" } });
