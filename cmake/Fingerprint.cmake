# Writes a source file that defines source_fingerprint: a checksum of all that decides what a snapshot's warm
# part holds and means. Line ends and the place of the checkout make no difference.
#   cmake -DROOT=<project> -DLIST=<file that lists the sources> -DOUTPUT=<file> -P Fingerprint.cmake

cmake_minimum_required(VERSION 3.24)
file(READ ${LIST} files)
list(SORT files)
set(checksums "")
foreach(file IN LISTS files)
  file(READ ${ROOT}/${file} text)
  string(REPLACE "\r" "" text "${text}")
  string(SHA256 checksum "${text}")
  string(APPEND checksums ${checksum})
endforeach()
string(SHA256 checksum ${checksums})
string(SUBSTRING ${checksum} 0 16 checksum)
file(WRITE ${OUTPUT} "#include \"snapshots/source_fingerprint.h\"\n
const std::uint64_t sabot::detail::source_fingerprint = 0x${checksum};\n")
