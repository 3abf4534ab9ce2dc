#include "support/gltf_file.hpp"

namespace viewer::test {
namespace {

int append(Json& list, const Json& item) {
    list.push_back(item);
    return static_cast<int>(list.size()) - 1;
}

std::string padded(std::string bytes, char filler) {
    bytes.resize((bytes.size() + 3) / 4 * 4, filler);
    return bytes;
}

std::string word(std::size_t value) {
    const auto narrow = static_cast<std::uint32_t>(value);
    return {reinterpret_cast<const char*>(&narrow), sizeof narrow};
}

} // namespace

GltfFile::GltfFile()
    : json(Json::parse(R"({
    "asset": {"version": "2.0"},
    "scenes": [{"nodes": [0, 1, 2]}],
    "nodes": [{"mesh": 0},
              {"extensions": {"KHR_lights_punctual": {"light": 0}}},
              {"camera": 0, "translation": [0, 0, 5]}],
    "cameras": [{"type": "orthographic",
                 "orthographic": {"xmag": 2, "ymag": 2, "znear": 0, "zfar": 10}}],
    "meshes": [{"primitives": [{"mode": 5, "material": 0}]}],
    "materials": [{"pbrMetallicRoughness": {"metallicFactor": 0}}],
    "samplers": [{"magFilter": 9728, "minFilter": 9728}],
    "buffers": [{"uri": "data.bin"}],
    "extensions": {"KHR_lights_punctual": {
        "lights": [{"type": "directional", "intensity": 3.14159265}]}}
})")) {
    primitive()["attributes"] = {
        {"POSITION", addFloats("VEC3", {-1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0})},
        {"NORMAL", addFloats("VEC3", {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1})},
        {"TEXCOORD_0", addFloats("VEC2", {0, 1, 1, 1, 0, 0, 1, 0})}};
}

int GltfFile::addView(std::string_view bytes) {
    const Json view{{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", bytes.size()}};
    buffer += padded(std::string(bytes), 0);
    json["buffers"][0]["byteLength"] = buffer.size();
    return append(json["bufferViews"], view);
}

int GltfFile::addFloats(const std::string& type, const std::vector<float>& values) {
    const std::size_t rows = type == "SCALAR" ? 1 : std::stoul(type.substr(3));
    const std::size_t components = type.starts_with("MAT") ? rows * rows : rows;
    const int view = addView({reinterpret_cast<const char*>(values.data()), 4 * values.size()});
    return append(json["accessors"], {{"bufferView", view},
                                      {"componentType", GL_FLOAT},
                                      {"type", type},
                                      {"count", values.size() / components}});
}

Json GltfFile::addTexture(const std::vector<glm::vec4>& texels) {
    const int view = addView(pngRow(texels));
    const int image = append(json["images"], {{"bufferView", view}, {"mimeType", "image/png"}});
    return {{"index", append(json["textures"], {{"source", image}, {"sampler", 0}})}};
}

fs::path GltfFile::save(const Folder& folder, const std::string& name) const {
    folder.write("data.bin", buffer);
    return folder.write(name, json.dump(1));
}

std::string GltfFile::binary() const {
    Json embedded = json;
    embedded["buffers"][0].erase("uri");
    const std::string text = padded(embedded.dump(), ' ');
    const std::string chunks =
        word(text.size()) + "JSON" + text + word(buffer.size()) + std::string("BIN\0", 4) + buffer;
    return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

} // namespace viewer::test
