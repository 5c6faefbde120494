// What has happened between two scenes, for the motion and the sound to show.

const handOf = (scene) => (scene?.seats ? scene.rows ?? [] : []).flatMap((row) => row.faces ?? []).map((face) => face.card);
const trickOf = (scene) => (scene?.seats ?? []).map((seat) => seat.card).filter(Boolean);
const has = (faces, { card }) => faces.some((face) => face.card === card);

// A scene names its packets for as long as they are the newest. They are dealt when they explain the new hand.
function packetsToDeal(scene, previous) {
  if (!scene.packets) return {};
  const [hand, earlier, packets] = [handOf(scene), handOf(previous), scene.packets];
  const owed = packets.reduce((sum, [seat, cards, apart]) => sum + (seat || apart ? 0 : cards), 0);
  const fresh = hand.filter((card) => !earlier.includes(card) && card !== previous?.turnUp?.card);
  const isWholeHand = owed === hand.length;
  return (isWholeHand ? fresh.length > 1 : fresh.length === owed) ? { packets, isWholeHand } : {};
}

// `lastSeated` is the last scene that had seats, since a look at something else may have come between.
export function changesTo(scene, previous, lastSeated) {
  const [trick, earlier] = [trickOf(scene), trickOf(previous)];
  const { packets = [], isWholeHand } = packetsToDeal(scene, lastSeated);
  const stays = Boolean(scene.seats && previous?.seats) && !isWholeHand;
  const winner = previous?.seats?.findIndex((seat) => seat.card?.mark === "wins") ?? -1;
  return {
    packets,
    isWholeHand,
    played: trick.filter((face) => !has(earlier, face)).map((face) => face.card),
    gatheredBy: stays && winner >= 0 && !earlier.some((face) => has(trick, face)) ? winner : null,
    drew: stays && Boolean(previous.trump) && (scene.stock ?? 0) < previous.stock,
    pickedUp: stays && !scene.seats[0].apart ? previous.seats[0].apart ?? 0 : 0,
    spoke: (scene.seats ?? []).flatMap((seat, at) => (seat.says && seat.says !== previous?.seats?.[at]?.says ? [at] : [])),
    moment: scene.moment?.title !== previous?.moment?.title ? scene.moment : undefined,
  };
}
