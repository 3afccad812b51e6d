-- uses: stop_match
stop_match(ARGV[1])
return 1
