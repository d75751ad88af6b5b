sabot_layer(core EXPOSES sabot_pfr USES sabot_fast_float)
