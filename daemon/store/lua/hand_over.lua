-- Gives a match to another worker. With none to take it, a match that may be parked becomes an orphan.
-- uses: custody
-- uses: takers
-- uses: dossier
local leaves_node, may_park = dossier.extras[1] == '1', dossier.extras[2] == '1'
local objection = dossier.objection()
if objection then return {objection} end
local taker, why_not = find_taker(worker, leaves_node, dossier)
if not (taker or may_park) then return {why_not} end
dossier.write()
if taker then
  custody.transfer(dossier.id, taker.worker, taker.profile)
else
  custody.orphan(dossier.id, now_ms)
end
return {verdicts.DONE}
