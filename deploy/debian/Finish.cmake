# CPack runs this on the staged files. It adds what Debian wants compressed.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/arena/changelog "arena (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from the source of version ${CPACK_PACKAGE_VERSION}, whose commits list the changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
file(CHMOD ${share}/doc/arena/changelog PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

file(GLOB pages ${share}/man/*/*)
execute_process(COMMAND gzip -9 --no-name ${pages} ${share}/doc/arena/changelog COMMAND_ERROR_IS_FATAL ANY)
