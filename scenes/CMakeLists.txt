sabot_layer(scenes EXPOSES sabot_components USES sabot_libyaml sabot_pugixml sabot_utfcpp sabot_yyjson sabot_xxhash)
sabot_use_internals(sabot_scenes components)
sabot_order_folders(files json unity urdf)
# Optimising this much instrumented code takes far longer than the tests spend in it.
if(SABOT_SANITIZE)
  target_compile_options(sabot_scenes PRIVATE -O0)
endif()
