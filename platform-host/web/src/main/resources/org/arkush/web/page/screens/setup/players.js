/**
 * Who sits where when "Invite a friend" is pressed. Whatever was chosen stands, as long as some seat is a friend's.
 * @param {string[]} players as shown
 * @param {Record<number, string>} chosen those that were picked by hand
 */
export function inviting(players, chosen) {
  if (players.includes("friend")) return players;
  const filled = players.map((player, seat) => (seat === 0 || seat in chosen ? player : "friend"));
  return filled.includes("friend") ? filled : players.map((player, seat) => (seat === 1 ? "friend" : player));
}
