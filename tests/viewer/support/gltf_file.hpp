#pragma once

#include "support/folder.hpp"

#include <nlohmann/json.hpp>

namespace viewer::test {

using Json = nlohmann::json;

/// A glTF file to alter. It starts as node 0, a white, rough square from -1 to 1 that faces +z;
/// node 1, a sun of intensity pi that shines straight at it; and node 2, an orthographic camera.
struct GltfFile {
    GltfFile();

    /// Returns the accessor.
    int addFloats(const std::string& type, const std::vector<float>& values);

    /// Returns a reference to a texture that is one row of colours, unfiltered.
    Json addTexture(const std::vector<glm::vec4>& texels);

    Json& primitive() { return json["meshes"][0]["primitives"][0]; }
    Json& material() { return json["materials"][0]; }
    Json& pbr() { return material()["pbrMetallicRoughness"]; }
    Json& light() { return json["extensions"]["KHR_lights_punctual"]["lights"][0]; }

    /// Writes it, with its buffer as data.bin.
    fs::path save(const Folder& folder, const std::string& name = "test.gltf") const;

    /// The bytes of a .glb.
    [[nodiscard]] std::string binary() const;

    Json json;
    std::string buffer;

private:
    int addView(std::string_view bytes);
};

} // namespace viewer::test
