# Every native dependency, pinned. All are compiled from source with Sabot's floating-point flags.

include(${CMAKE_CURRENT_LIST_DIR}/FetchSource.cmake)
find_package(Threads REQUIRED)

function(sabot_third_party target include_folder)
  add_library(${target} OBJECT ${ARGN})
  target_include_directories(${target} SYSTEM PUBLIC ${include_folder})
  target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/w,-w>)
  if(NOT SABOT_SANITIZE_DEPENDENCIES)
    target_compile_options(${target} PRIVATE -fno-sanitize=all)
  endif()
endfunction()

# Debian's archive is the same release without its examples and data.
sabot_fetch_source(BULLET FOLDER bullet3-3.24
  URL https://github.com/bulletphysics/bullet3/archive/refs/tags/3.24.tar.gz
  SHA256 6b1e987d6f8156fa8a6468652f4eaad17b3e11252c9870359e5bca693e35780b
  DEBIAN_PATH pool/main/b/bullet/bullet_3.24+dfsg.orig.tar.xz
  DEBIAN_SHA256 43c1edae2024ba18bb5d7bfd3bb2394b066a79151a29789504a2d8efcdc333d7)
set(bullet_folders LinearMath BulletCollision/BroadphaseCollision BulletCollision/CollisionDispatch
  BulletCollision/CollisionShapes BulletCollision/NarrowPhaseCollision
  BulletDynamics/ConstraintSolver BulletDynamics/Dynamics)
list(TRANSFORM bullet_folders REPLACE "(.+)" "${BULLET_SOURCE}/src/\\1/*.cpp" OUTPUT_VARIABLE bullet_patterns)
file(GLOB bullet_files ${bullet_patterns})
list(FILTER bullet_files EXCLUDE REGEX
  "(Mt|2d[A-Za-z]*|Importer|Serializer(64)?|BatchedConstraints|NNCGConstraintSolver|ReducedVector)\\.cpp$")
# Compiled one by one, so that a program links only those that it uses.
set(bullet_extras btMultiBody btMultiBodyConstraint btMultiBodyConstraintSolver btMultiBodyDynamicsWorld)
list(TRANSFORM bullet_extras PREPEND BulletDynamics/Featherstone/)
list(APPEND bullet_extras BulletDynamics/MLCPSolvers/btDantzigLCP BulletDynamics/MLCPSolvers/btMLCPSolver
  BulletDynamics/ConstraintSolver/btNNCGConstraintSolver BulletSoftBody/btSoftBody BulletSoftBody/poly34
  BulletSoftBody/btDefaultSoftBodySolver BulletSoftBody/btSoftBodyHelpers
  BulletSoftBody/btSoftMultiBodyDynamicsWorld)
# Only for programs that add objects of their own.
list(APPEND bullet_extras BulletDynamics/Vehicle/btRaycastVehicle BulletDynamics/Vehicle/btWheelInfo)
list(TRANSFORM bullet_extras REPLACE "(.+)" "${BULLET_SOURCE}/src/\\1.cpp")
# Hulls and deep overlaps, which every back end takes from Bullet. By themselves they can lie beside Sabot's code.
set(SABOT_EVERYDAY_BULLET "bt(AlignedAllocator|ConvexHullComputer|ConvexInternalShape|ConvexShape|GjkEpa2).cpp")
set(bullet_everyday ${bullet_files})
list(FILTER bullet_everyday INCLUDE REGEX ${SABOT_EVERYDAY_BULLET})
set_source_files_properties(${bullet_extras} ${bullet_everyday} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
sabot_third_party(sabot_bullet ${BULLET_SOURCE}/src ${bullet_files} ${bullet_extras})
set_target_properties(sabot_bullet PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 40)
set(bullet_prelude ${PROJECT_SOURCE_DIR}/core/include/core/bullet_prelude.h)
set(SABOT_BULLET_DEFINITIONS BT_THREADSAFE=1 __BT_DISABLE_SSE__)
target_compile_definitions(sabot_bullet PUBLIC ${SABOT_BULLET_DEFINITIONS})
target_compile_options(sabot_bullet PUBLIC
  "$<IF:$<BOOL:${MSVC}>,/FI${bullet_prelude},SHELL:-include \"${bullet_prelude}\">")

sabot_fetch_source(HIGHWAY FOLDER highway-1.2.0
  URL https://github.com/google/highway/archive/refs/tags/1.2.0.tar.gz
  SHA256 7e0be78b8318e8bdbf6fa545d2ecb4c90f947df03f7aadc42c1967f019e63343
  DEBIAN_PATH pool/main/h/highway/highway_1.2.0.orig.tar.gz)
sabot_third_party(sabot_highway ${HIGHWAY_SOURCE}
  ${HIGHWAY_SOURCE}/hwy/abort.cc
  ${HIGHWAY_SOURCE}/hwy/per_target.cc
  ${HIGHWAY_SOURCE}/hwy/targets.cc)
# The kernels are written for four or eight lanes, which leaves SSE2, SSE4, AVX2 and NEON without AES.
target_compile_definitions(sabot_highway PUBLIC HWY_STATIC_DEFINE
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3|HWY_AVX3_DL|HWY_AVX3_ZEN4|HWY_AVX3_SPR|HWY_ALL_SVE|HWY_NEON_BF16|HWY_NEON)")

sabot_fetch_source(LIBYAML FOLDER libyaml-0.2.5
  URL https://github.com/yaml/libyaml/archive/refs/tags/0.2.5.tar.gz
  SHA256 fa240dbf262be053f3898006d502d514936c818e422afdcf33921c63bed9bf2e
  DEBIAN_PATH pool/main/liby/libyaml/libyaml_0.2.5.orig.tar.gz)
set(libyaml_files api.c parser.c reader.c scanner.c)
list(TRANSFORM libyaml_files PREPEND ${LIBYAML_SOURCE}/src/)
sabot_third_party(sabot_libyaml ${LIBYAML_SOURCE}/include ${libyaml_files})
target_compile_definitions(sabot_libyaml PUBLIC YAML_DECLARE_STATIC
  PRIVATE YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2 YAML_VERSION_PATCH=5 YAML_VERSION_STRING="0.2.5")

sabot_fetch_source(YYJSON FOLDER yyjson-0.10.0
  URL https://github.com/ibireme/yyjson/archive/refs/tags/0.10.0.tar.gz
  SHA256 0d901cb2c45c5586e3f3a4245e58c2252d6b24bf4b402723f6179523d389b165
  DEBIAN_PATH pool/main/y/yyjson/yyjson_0.10.0+ds.orig.tar.xz
  DEBIAN_SHA256 ae6fde69a193e10afab426ef13f113d6903446405f9db9ee98bfb572bd6c961a
  DEBIAN_FOLDER ibireme-yyjson-a963bbe)
sabot_third_party(sabot_yyjson ${YYJSON_SOURCE}/src ${YYJSON_SOURCE}/src/yyjson.c)
# Only the parser is used. The empty yyjson_api keeps it out of what a shared library exports.
target_compile_definitions(sabot_yyjson PUBLIC YYJSON_DISABLE_WRITER YYJSON_DISABLE_UTILS
  YYJSON_DISABLE_FAST_FP_CONV yyjson_api=)

sabot_fetch_source(TINYOBJLOADER FOLDER tinyobjloader-2.0.0rc10
  URL https://github.com/tinyobjloader/tinyobjloader/archive/refs/tags/v2.0.0rc10.tar.gz
  SHA256 e1bc2e5547b562d33ca4a90b581717984a70d58113d83208dbc97c82e137b9fe
  DEBIAN_PATH pool/main/t/tinyobjloader/tinyobjloader_2.0.0~rc10+dfsg.orig.tar.xz
  DEBIAN_SHA256 a20c0b2aac17d91e84cd40a302d93c0c26020952269c389cdf32d8529eb8d829)
sabot_third_party(sabot_tinyobjloader ${TINYOBJLOADER_SOURCE} ${TINYOBJLOADER_SOURCE}/tiny_obj_loader.cc)
# Programs that load models often link a copy of their own, of another version.
target_compile_definitions(sabot_tinyobjloader PUBLIC tinyobj=sabot_tinyobj)

sabot_fetch_files(UFBX FOLDER ufbx-0.23.1
  URL https://raw.githubusercontent.com/ufbx/ufbx/v0.23.1
  CRATE ufbx 0.11.5 ufbx
  FILES ufbx.c 4a956c26a708e40d82ecb0aeaee54da709d5ba7c144c9642174970059bda7e1d
        ufbx.h f787be529af577efc04f3e3e735844a08556718dbb613d1211c2b313d72895dc)
# For its copy of cgltf 1.14, which Debian does not have by itself.
sabot_fetch_source(MESHOPTIMIZER FOLDER meshoptimizer-0.22
  URL https://github.com/zeux/meshoptimizer/archive/refs/tags/v0.22.tar.gz
  SHA256 e296cf0685b6421f84bd8a44d0a3cca82a219500f11c793dfbb6087ec86bb1a3
  DEBIAN_PATH pool/main/m/meshoptimizer/meshoptimizer_0.22+dfsg.orig.tar.xz
  DEBIAN_SHA256 eafe61c2e8840874cb9204f19fc9553d93221f722182ce79c0a1f8d960292470
  DEBIAN_FOLDER zeux-meshoptimizer-4affad0)
sabot_fetch_source(RPLY FOLDER rply-1.1.4
  URL https://github.com/diegonehab/rply/archive/refs/tags/v1.1.4.tar.gz
  SHA256 daf0b060fe701adf72aab0d525323d2e2e1bde9aa6aa9713ff1a5ef1e768d703
  DEBIAN_PATH pool/main/r/rply/rply_1.1.4.orig.tar.gz)
set(model_libraries ufbx_build.c cgltf_build.c rply_build.c)
list(TRANSFORM model_libraries PREPEND ${PROJECT_SOURCE_DIR}/meshgen/libraries/)
sabot_third_party(sabot_model_libraries "${UFBX_SOURCE};${MESHOPTIMIZER_SOURCE}/extern;${RPLY_SOURCE}"
  ${model_libraries})
# cgltf reads numbers in place, wherever a file has put them.
if(SABOT_SANITIZE)
  target_compile_options(sabot_model_libraries PRIVATE -fno-sanitize=alignment)
endif()
# As with tinyobjloader, the functions get names of our own. Those of ufbx are static.
set(model_names "")
foreach(header ${MESHOPTIMIZER_SOURCE}/extern/cgltf.h ${RPLY_SOURCE}/rply.h ${RPLY_SOURCE}/rplyfile.h)
  file(STRINGS ${header} declarations REGEX "^(const )?[a-z_0-9]+[ *]+(cgltf|ply)_[a-z_0-9]+\\(")
  string(REGEX MATCHALL "(cgltf|ply)_[a-z_0-9]+\\(" names "${declarations}")
  list(TRANSFORM names REPLACE "(.+)\\(" "#define \\1 sabot_\\1\n")
  list(APPEND model_names ${names})
endforeach()
list(JOIN model_names "" model_names)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/model_libraries/sabot_names.h CONTENT "${model_names}")
target_include_directories(sabot_model_libraries SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/model_libraries)

sabot_fetch_source(PUGIXML FOLDER pugixml-1.14
  URL https://github.com/zeux/pugixml/archive/refs/tags/v1.14.tar.gz
  SHA256 610f98375424b5614754a6f34a491adbddaaec074e9044577d965160ec103d2e
  DEBIAN_PATH pool/main/p/pugixml/pugixml_1.14.orig.tar.gz)
sabot_third_party(sabot_pugixml ${PUGIXML_SOURCE}/src ${PUGIXML_SOURCE}/src/pugixml.cpp)
target_compile_definitions(sabot_pugixml PUBLIC pugi=sabot_pugi PUGIXML_NO_XPATH PUGIXML_NO_STL)

sabot_fetch_source(UTFCPP FOLDER utfcpp-4.0.5
  URL https://github.com/nemtrif/utfcpp/archive/refs/tags/v4.0.5.tar.gz
  SHA256 ffc668a310e77607d393f3c18b32715f223da1eac4c4d6e0579a11df8e6b59cf
  DEBIAN_PATH pool/main/u/utfcpp/utfcpp_4.0.5.orig.tar.gz)
add_library(sabot_utfcpp INTERFACE)
target_include_directories(sabot_utfcpp SYSTEM INTERFACE ${UTFCPP_SOURCE}/source)

sabot_fetch_source(XXHASH FOLDER xxHash-0.8.1
  URL https://github.com/Cyan4973/xxHash/archive/refs/tags/v0.8.1.tar.gz
  SHA256 3bb6b7d6f30c591dd65aaaff1c8b7a5b94d81687998ca9400082c739a690436c
  DEBIAN_PATH pool/main/x/xxhash/xxhash_0.8.1.orig.tar.gz)
add_library(sabot_xxhash INTERFACE)
target_include_directories(sabot_xxhash SYSTEM INTERFACE ${XXHASH_SOURCE})
target_compile_definitions(sabot_xxhash INTERFACE XXH_INLINE_ALL XXH_NO_XXH3)

sabot_fetch_source(FAST_FLOAT FOLDER fast_float-8.0.0
  URL https://github.com/fastfloat/fast_float/archive/refs/tags/v8.0.0.tar.gz
  SHA256 f312f2dc34c61e665f4b132c0307d6f70ad9420185fa831911bc24408acf625d
  DEBIAN_PATH pool/main/f/fast-float/fast-float_8.0.0.orig.tar.gz)
add_library(sabot_fast_float INTERFACE)
target_include_directories(sabot_fast_float SYSTEM INTERFACE ${FAST_FLOAT_SOURCE}/include)

# Only declarations: the library is loaded at run time, if it is there.
sabot_fetch_source(OPENCL_HEADERS FOLDER OpenCL-Headers-2024.10.24
  URL https://github.com/KhronosGroup/OpenCL-Headers/archive/refs/tags/v2024.10.24.tar.gz
  SHA256 159f2a550592bae49859fee83d372acd152328fdf95c0dcd8b9409f8fad5db93
  DEBIAN_PATH pool/main/k/khronos-opencl-headers/khronos-opencl-headers_3.0~2024.10.24.orig.tar.gz)
add_library(sabot_opencl_headers INTERFACE)
target_include_directories(sabot_opencl_headers SYSTEM INTERFACE ${OPENCL_HEADERS_SOURCE})
target_compile_definitions(sabot_opencl_headers INTERFACE CL_TARGET_OPENCL_VERSION=120)

# Debian's source archive is all of Boost. Its package of headers has the same files, in 11 MB.
sabot_fetch_source(PFR FOLDER pfr-boost-1.88.0
  URL https://github.com/boostorg/pfr/archive/refs/tags/boost-1.88.0.tar.gz
  SHA256 56104541553dddb94079f66376a38b965cb2d9fc3e3b15fc0ea0fbfdfc56a6e6
  DEBIAN_PATH pool/main/b/boost1.88/libboost1.88-dev_1.88.0-1_amd64.deb
  DEBIAN_SHA256 4f9599afe8039a130320325e6bcb41b135f3c607ab678c643ae1ef29f411cada
  DEBIAN_HEADERS boost/pfr)
add_library(sabot_pfr INTERFACE)
target_include_directories(sabot_pfr SYSTEM INTERFACE ${PFR_SOURCE}/include)

if(SABOT_BUILD_TESTS)
  sabot_fetch_source(GOOGLETEST FOLDER googletest-1.16.0
    URL https://github.com/google/googletest/archive/refs/tags/v1.16.0.tar.gz
    SHA256 78c676fc63881529bf97bf9d45948d905a66833fbfa5318ea2cd7478cb98f399
    DEBIAN_PATH pool/main/g/googletest/googletest_1.16.0.orig.tar.gz
    DEBIAN_SHA256 2f54382b5d13d6cd0be2afc524f1e510d37f8ba78c2d439c5bea64ef37e30d01)
  set(INSTALL_GTEST OFF)
  set(BUILD_GMOCK OFF CACHE BOOL "Build GoogleMock" FORCE)
  add_subdirectory(${GOOGLETEST_SOURCE} googletest EXCLUDE_FROM_ALL)
endif()
