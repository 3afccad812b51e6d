-- What became of a worker's call. These are store_verdict's values.
local verdicts = {DONE = 1, AGAIN = 2, FENCED = 3, NO_PLACE = 4, ALONE = 5}
