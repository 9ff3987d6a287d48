# Run by CPack on the files that it is about to pack. Debian wants these compressed, with no name or date inside.
file(GLOB documents ${CPACK_TEMPORARY_DIRECTORY}/usr/share/man/*/* ${CPACK_TEMPORARY_DIRECTORY}/usr/share/doc/*/changelog)
execute_process(COMMAND gzip --best --no-name ${documents} COMMAND_ERROR_IS_FATAL ANY)
