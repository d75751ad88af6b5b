sabot_layer(core EXPOSES sabot_pfr)
