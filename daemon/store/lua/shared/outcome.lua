-- 'wins', 'losses' or 'draws', for the seat of this number from 1.
local function outcome_of(facts, number)
  local seat, winner = facts.seats[number], facts.winner and facts.seats[facts.winner + 1]
  if seat.left then return 'losses' end
  if not winner then return 'draws' end
  return (winner == seat or seat.team and seat.team == winner.team) and 'wins' or 'losses'
end
