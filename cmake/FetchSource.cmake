# Downloads and unpacks pinned source archives into a cache that all build folders share.

if(DEFINED ENV{SABOT_SOURCE_CACHE})
  set(default_cache "$ENV{SABOT_SOURCE_CACHE}")
else()
  set(default_cache "${PROJECT_SOURCE_DIR}/build/sources")
endif()
set(SABOT_SOURCE_CACHE "${default_cache}" CACHE PATH "Where the dependencies' sources are kept")

# The package mirrors that this machine is set up to use, if it has apt.
function(sabot_apt_mirrors result)
  set(mirrors "")
  find_program(SABOT_APT_GET apt-get)
  if(SABOT_APT_GET)
    execute_process(COMMAND ${SABOT_APT_GET} indextargets --no-release-info --format "$(REPO_URI)"
                    OUTPUT_VARIABLE listing ERROR_QUIET)
    string(REGEX MATCHALL "https?://[^\n]+/debian/" mirrors "${listing}")
    list(REMOVE_DUPLICATES mirrors)
  endif()
  set(${result} "${mirrors}" PARENT_SCOPE)
endfunction()

# Puts what a binary Debian package has under /usr/include/<headers> into <folder>/include.
function(sabot_extract_headers package headers folder)
  file(REMOVE_RECURSE "${folder}")
  file(ARCHIVE_EXTRACT INPUT "${package}" DESTINATION "${folder}" PATTERNS data.tar.xz)
  file(ARCHIVE_EXTRACT INPUT "${folder}/data.tar.xz" DESTINATION "${folder}" PATTERNS ./usr/include/${headers})
  file(RENAME "${folder}/usr/include" "${folder}/include")
  file(REMOVE_RECURSE "${folder}/data.tar.xz" "${folder}/usr")
endfunction()

# Sets <name>_SOURCE to the unpacked FOLDER. The archive comes from the machine's Debian mirror, which
# works behind most firewalls, or else from its authors. Set <name>_SOURCE yourself to build offline.
# With DEBIAN_HEADERS, the mirror's file is a binary package, of which only those headers are kept.
function(sabot_fetch_source name)
  cmake_parse_arguments(PARSE_ARGV 1 arg ""
    "FOLDER;URL;SHA256;DEBIAN_PATH;DEBIAN_SHA256;DEBIAN_FOLDER;DEBIAN_HEADERS" "")
  if(${name}_SOURCE)
    return()
  endif()
  set(folder "${SABOT_SOURCE_CACHE}/${arg_FOLDER}")
  set(${name}_SOURCE "${folder}" PARENT_SCOPE)

  file(MAKE_DIRECTORY "${SABOT_SOURCE_CACHE}")
  file(LOCK "${SABOT_SOURCE_CACHE}" DIRECTORY GUARD FUNCTION)
  if(EXISTS "${folder}.complete")
    return()
  endif()

  sabot_apt_mirrors(urls)
  list(TRANSFORM urls APPEND "${arg_DEBIAN_PATH}")
  set(failures "")
  foreach(url IN LISTS urls arg_URL)
    message(STATUS "Downloading ${name} from ${url}")
    file(DOWNLOAD "${url}" "${folder}.archive" STATUS status INACTIVITY_TIMEOUT 60 TLS_VERIFY ON)
    list(POP_FRONT status code reason)
    if(code EQUAL 0)
      file(SHA256 "${folder}.archive" checksum)
      if(checksum STREQUAL arg_SHA256 OR checksum STREQUAL arg_DEBIAN_SHA256)
        if(arg_DEBIAN_HEADERS AND checksum STREQUAL arg_DEBIAN_SHA256)
          sabot_extract_headers("${folder}.archive" ${arg_DEBIAN_HEADERS} "${folder}")
        else()
          file(ARCHIVE_EXTRACT INPUT "${folder}.archive" DESTINATION "${SABOT_SOURCE_CACHE}")
        endif()
        if(arg_DEBIAN_FOLDER AND checksum STREQUAL arg_DEBIAN_SHA256)
          file(REMOVE_RECURSE "${folder}")
          file(RENAME "${SABOT_SOURCE_CACHE}/${arg_DEBIAN_FOLDER}" "${folder}")
        endif()
        file(REMOVE "${folder}.archive")
        file(TOUCH "${folder}.complete")
        return()
      endif()
      set(reason "wrong checksum ${checksum}")
    endif()
    string(APPEND failures "  ${url}: ${reason}\n")
  endforeach()
  message(FATAL_ERROR "Could not download ${name}:\n${failures}"
                      "Unpack ${arg_URL} yourself and pass -D${name}_SOURCE=<folder>.")
endfunction()
