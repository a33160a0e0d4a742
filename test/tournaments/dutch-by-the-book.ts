// The Dutch system done as an arbiter with endless patience would: every candidate of every bracket is generated in
// the order of articles 3 and 4, and marked by article 2. It shares no code with the engine, and suits a dozen players.

const other = (colour) => (colour === "white" ? "black" : "white");
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const count = (items, test) => items.filter(test).length;
const without = (items, removed) => items.filter((item) => !removed.includes(item));
const descending = (numbers) => numbers.toSorted((a, b) => b - a);
const byRank = (a, b) => b.score - a.score || a.number - b.number;

/** Lexicographic order of nested lists of numbers; a list comes before its own continuations. */
function compare(a, b) {
  if (!Array.isArray(a)) return a - b;
  for (let i = 0; i < a.length && i < b.length; i++) {
    const order = compare(a[i], b[i]);
    if (order) return order;
  }
  return a.length - b.length;
}

function subsets(items, size) {
  if (size === 0) return [[]];
  return items.flatMap((item, i) => subsets(items.slice(i + 1), size - 1).map((rest) => [item, ...rest]));
}

// Article 1

function points(record) {
  if (record.kind === "game") return record.halfPoints / 2;
  if (record.kind === "forfeit") return record.won ? 1 : 0;
  return { pairing: 1, full: 1, half: 0.5, zero: 0 }[record.bye];
}

function preferenceOf(colours, difference) {
  const lastTwo = colours.slice(-2).join();
  if (difference < -1 || lastTwo === "black,black") return { wants: "white", how: "absolute" };
  if (difference > 1 || lastTwo === "white,white") return { wants: "black", how: "absolute" };
  if (difference !== 0) return { wants: difference === 1 ? "black" : "white", how: "strong" };
  return colours.length ? { wants: other(colours.at(-1)), how: "mild" } : { wants: null, how: "none" };
}

function card({ number, history }, { players, round, totalRounds, forbidden = [] }) {
  const games = history.filter((record) => record.kind === "game");
  const colours = games.map((game) => game.colour);
  const difference = sum(colours.map((colour) => (colour === "white" ? 1 : -1)));
  const score = sum(history.map(points));
  const floats = history.map((record, played) => {
    if (record.kind !== "game") return points(record) > 0 ? "down" : null;
    const opponent = players.find((player) => player.number === record.opponent);
    const [own, theirs] = [history, opponent.history].map((records) => sum(records.slice(0, played).map(points)));
    return own === theirs ? null : own > theirs ? "down" : "up";
  });
  return {
    number,
    score,
    colours,
    difference,
    floats,
    ...preferenceOf(colours, difference),
    avoids: [...games.map((game) => game.opponent), ...forbidden.filter((ban) => ban.includes(number)).flat()],
    unplayed: history.length - games.length,
    hadFreePoint: history.some((record) => record.kind !== "game" && points(record) === 1),
    topscorer: round === totalRounds && score > (round - 1) / 2,
  };
}

// Article 5

function colourOfHigher(a, b, { initialColour, players }) {
  if (a.wants !== b.wants) return a.wants ?? other(b.wants);
  const hasNumber = (p) => p.present || p.history.some(({ bye }) => bye === undefined || bye === "pairing");
  if (!a.wants)
    return players.filter((p) => hasNumber(p) && p.number <= a.number).length % 2
      ? initialColour
      : other(initialColour);
  const force = (p) => ({ mild: 1, strong: 2, absolute: 3 + Math.abs(p.difference) })[p.how];
  if (force(a) !== force(b)) return force(a) > force(b) ? a.wants : other(b.wants);
  for (let ago = 1; ago <= Math.min(a.colours.length, b.colours.length); ago++) {
    if (a.colours.at(-ago) !== b.colours.at(-ago)) return other(a.colours.at(-ago));
  }
  return a.wants;
}

// Articles 3 and 4

function compatible(a, b) {
  const clash = a.how === "absolute" && b.how === "absolute" && a.wants === b.wants;
  return !a.avoids.includes(b.number) && !(clash && !a.topscorer && !b.topscorer);
}

function* transpositions([first, ...s1], s2) {
  if (!first) return yield [];
  for (const opponent of s2.filter((player) => compatible(first, player))) {
    for (const pairs of transpositions(s1, without(s2, [opponent]))) {
      yield [[first, opponent].sort(byRank), ...pairs];
    }
  }
}

function* homogeneous(players, maxPairs) {
  const [s1, s2] = [players.slice(0, maxPairs), players.slice(maxPairs)];
  const bsns = (group) => group.map((player) => players.indexOf(player) + 1);
  const priority = ([down, up]) => [
    sum(bsns(up)) - sum(bsns(down)),
    descending(bsns(down)).map((bsn) => -bsn),
    bsns(up),
  ];
  for (let size = 0; size <= maxPairs; size++) {
    const exchanges = subsets(s1, size).flatMap((down) => subsets(s2, size).map((up) => [down, up]));
    for (const [down, up] of exchanges.sort((a, b) => compare(priority(a), priority(b)))) {
      yield* transpositions([...without(s1, down), ...up].sort(byRank), [...without(s2, up), ...down].sort(byRank));
    }
  }
}

/** The candidates with so many pairs. Sets of MDPs that 4.4.1 rules out are generated too, and lose by C7. */
function* candidates(mdps, residents, maxPairs) {
  for (let m1 = Math.min(mdps.length, maxPairs); m1 >= 0; m1--) {
    if (residents.length < 2 * maxPairs - m1) continue;
    for (const s1 of subsets(mdps, m1)) {
      for (const mdpPairs of transpositions(s1, residents)) {
        for (const rest of homogeneous(without(residents, mdpPairs.flat()), maxPairs - m1)) {
          const pairs = [...mdpPairs, ...rest];
          yield { pairs, floaters: without([...mdps, ...residents], pairs.flat()) };
        }
      }
    }
  }
}

// Article 2

/** C4 and C5: the lowest score that the bye can go to; 0 if no bye is needed, Infinity if there is no pairing. */
function lowestBye(players) {
  if (players.length % 2 === 0) return canPairAll(players) ? 0 : Infinity;
  const possible = players.filter((player) => !player.hadFreePoint && canPairAll(without(players, [player])));
  return Math.min(...possible.map((player) => player.score));
}

function canPairAll([first, ...rest]) {
  return !first || rest.some((player) => compatible(first, player) && canPairAll(without(rest, [player])));
}

/** The earliest of a bracket's best candidates by C4 to C7 and then by `laterMarks`. */
function best(mdps, unpaired, laterMarks) {
  const residents = unpaired.filter((player) => player.score === unpaired[0].score);
  const lower = without(unpaired, residents);
  const marksByFloaters = new Map();
  const bestBye = lowestBye([...mdps, ...unpaired]);
  let chosen = null;
  for (let maxPairs = Math.floor((mdps.length + residents.length) / 2); maxPairs >= 0 && !chosen; maxPairs--) {
    for (const { pairs, floaters } of candidates(mdps, residents, maxPairs)) {
      const key = floaters.map((player) => player.number).join();
      if (!marksByFloaters.has(key)) {
        const legal = lowestBye([...floaters, ...lower]) === bestBye; // C4, C5
        const scores = descending(floaters.map((player) => player.score));
        const next = legal && laterMarks && lower.length > 0 ? best(floaters, lower, null).marks : [];
        marksByFloaters.set(key, legal ? [floaters.length, scores, next] : null); // C6, C7, C8
      }
      const early = marksByFloaters.get(key);
      if (!early || (chosen && compare(early, chosen.marks) > 0)) continue;
      const marks = [...early, ...(laterMarks?.({ pairs, floaters, lower, low: unpaired[0].score, bestBye }) ?? [])];
      if (!chosen || compare(marks, chosen.marks) < 0) chosen = { pairs, floaters, lower, marks };
    }
  }
  return chosen;
}

/** C9 to C21, for a bracket whose residents have the score `low`. */
function marksFromC9({ pairs, floaters, lower, low, bestBye }) {
  const seats = pairs.flatMap(([a, b]) => {
    const colour = colourOfHigher(a, b, { initialColour: "white", players: [] });
    const [top, gap] = [a.topscorer || b.topscorer, a.score - b.score];
    return [
      { player: a, top, gap, colour },
      { player: b, top, gap, colour: other(colour) },
    ];
  });
  const denied = seats.filter(({ player, colour }) => player.wants && player.wants !== colour);
  const mdpOpponents = seats.filter(({ player, gap }) => gap > 0 && player.score === low);
  const unseated = floaters.map((player) => ({ player, gap: player.score - low + 1 }));
  const residentFloaters = unseated.filter(({ player }) => player.score === low);
  const mdps = [...seats, ...unseated].filter(({ player }) => player.score > low);
  const floated = (group, float, ago) => group.filter(({ player }) => player.floats.at(-ago) === float);
  const gaps = (group) => descending(group.map(({ gap }) => gap));
  const goesTooFar = ({ difference }, colour) => (colour === "white" ? difference + 1 > 2 : difference - 1 < -2);
  const getsBye = floaters.length === 1 && lower.length % 2 === 0 && bestBye >= low;
  return [
    getsBye ? floaters[0].unplayed : 0,
    count(seats, ({ player, top, colour }) => top && goesTooFar(player, colour)),
    count(seats, ({ player, top, colour }) => top && [1, 2].every((ago) => player.colours.at(-ago) === colour)),
    denied.length,
    count(denied, ({ player }) => player.how === "strong"),
    floated(residentFloaters, "down", 1).length,
    floated(mdpOpponents, "up", 1).length,
    floated(residentFloaters, "down", 2).length,
    floated(mdpOpponents, "up", 2).length,
    gaps(floated(mdps, "down", 1)),
    gaps(floated(mdpOpponents, "up", 1)),
    gaps(floated(mdps, "down", 2)),
    gaps(floated(mdpOpponents, "up", 2)),
  ];
}

export function pairByTheBook(input) {
  let lower = input.players.filter((player) => player.present).map((player) => card(player, input));
  lower.sort(byRank);
  if (lowestBye(lower) === Infinity) return null;

  let floaters = [];
  const boards = [];
  while (lower.length > 0) {
    const chosen = best(floaters, lower, marksFromC9);
    boards.push(...chosen.pairs);
    ({ floaters, lower } = chosen);
  }
  const standing = ([a, b]) => [-a.score, -(a.score + b.score), a.number];
  const pairs = boards
    .sort((a, b) => compare(standing(a), standing(b)))
    .map(([a, b]) => (colourOfHigher(a, b, input) === "white" ? [a, b] : [b, a]));
  return { pairs: pairs.map((pair) => pair.map((player) => player.number)), bye: floaters[0]?.number ?? null };
}
