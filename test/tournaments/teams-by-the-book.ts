// C.04.6's articles 2 and 3 as they are written: every set and every pairing is listed. Only for a few teams.
const compare = (a, b) => a.reduce((order, value, index) => order || value - b[index], 0);
const first = (items, marks) => items.map((item) => [item, marks(item)]).sort(([, a], [, b]) => compare(a, b))[0][0];
const without = (teams, gone) => teams.filter((team) => !gone.includes(team));
const count = (items, test) => items.filter(test).length;

function pairingsOf([team, ...rest]) {
  if (!team) return [[]];
  return rest
    .filter((other) => !team.barred.has(other.number))
    .flatMap((other) => pairingsOf(without(rest, [other])).map((pairs) => [[team, other], ...pairs]));
}

const canPair = (teams) => pairingsOf(teams).length > 0;

function setsOf(teams, size) {
  if (size === 0) return [[]];
  return teams.flatMap((team, index) => setsOf(teams.slice(index + 1), size - 1).map((set) => [team, ...set]));
}

/** C4: the legal sets of the fewest upfloaters. */
function smallestSets(teams) {
  const lower = teams.filter(({ score }) => score < teams[0].score);
  for (let size = 0; ; size++) {
    const sets = setsOf(lower, size).filter(
      (set) => canPair([...without(teams, lower), ...set]) && canPair(without(lower, set)),
    );
    if (sets.length > 0) return sets;
  }
}

function bracketOf(teams) {
  const lower = teams.filter(({ score }) => score < teams[0].score);
  const set = first(smallestSets(teams), (set) => {
    const left = without(lower, set);
    return [
      ...set.map(({ score }) => -score).reverse(), // C5
      left.length > 0 && left[0].score === lower[0].score ? smallestSets(left)[0].length : 0, // C6
      count(set, ({ floated }) => floated), // C7
      ...set.map(({ number }) => number),
    ];
  });
  return [...without(teams, lower), ...set];
}

function pairsOf(bracket) {
  const clashes = ([a, b]) => a.preference && a.preference.colour === b.preference?.colour;
  return first(pairingsOf(bracket.toSorted((a, b) => a.number - b.number)), (pairs) => [
    count(pairs, clashes), // C8
    count(pairs, (pair) => clashes(pair) && pair.every(({ preference }) => preference.isStrong)), // C9
    count(pairs, ([a, b]) => a.score !== b.score && (a.score > b.score ? a : b).floated), // C10
    ...[0, 1].flatMap((member) => pairs.map((pair) => pair[member].number)),
  ]);
}

/** Of teams in ranking order. Each pair has the lower number first. Null if there is no legal pairing. */
export function pairTeamsByTheBook(teams) {
  const leavesLegal = (team) => team.mayHaveBye && canPair(without(teams, [team]));
  const isOdd = teams.length % 2 === 1;
  if (isOdd ? !teams.some(leavesLegal) : !canPair(teams)) return null;
  const bye =
    isOdd && first(teams.filter(leavesLegal), ({ score, colours, number }) => [score, -colours.played.length, -number]);
  const pairs = [];
  for (let left = without(teams, [bye]); left.length > 0; left = without(left, pairs.flat()))
    pairs.push(...pairsOf(bracketOf(left)));
  return { pairs: pairs.map((pair) => pair.map(({ number }) => number)), bye: bye ? bye.number : null };
}
