#pragma once

#include "formats/polygons.h"

namespace sabot::meshgen {

/// What an OBJ file says, in the file's own axes.
struct ObjContent : Polygons {
    struct Name {
        std::string text;
        int line = 0;
    };

    /// Those that faces use.
    std::vector<Name> materials;
    std::vector<Name> libraries;
    std::vector<ModelWarning> warnings;
};

/// Throws FileError.
ObjContent parse_obj(const std::filesystem::path& path, const ObjOptions& options);

}  // namespace sabot::meshgen
