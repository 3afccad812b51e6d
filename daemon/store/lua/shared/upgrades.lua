-- How each version of the schema becomes the next: upgrades[N] is a function(key) that takes one key from
-- version N to N + 1. It may be given a key twice, or one that it has made. Add a step whenever an older
-- program would misread or damage what this one writes: the version is one more than the number of steps.
local upgrades = {}
