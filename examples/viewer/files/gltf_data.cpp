#include "viewer/files/gltf_data.hpp"

#include <algorithm>
#include <cstring>
#include <set>
#include <sstream>

namespace viewer {
namespace {

constexpr std::size_t mostElements = 100'000'000;

bool keepEncoded(tinygltf::Image* image, int /*index*/, std::string* /*error*/,
                 std::string* /*warning*/, int /*width*/, int /*height*/,
                 const unsigned char* bytes, int size, void* /*user*/) {
    if (image->bufferView < 0) { // a view's bytes are not yet known to lie inside its buffer
        image->image.assign(bytes, bytes + size);
    }
    return true;
}

/// Has tinygltf find files by `findFile`. A template, as only its newer versions ask for a size.
template <class Callbacks = tinygltf::FsCallbacks>
Callbacks filesIn(fs::path& folder) {
    Callbacks callbacks{};
    callbacks.user_data = &folder;
    callbacks.FileExists = tinygltf::FileExists;
    callbacks.ReadWholeFile = tinygltf::ReadWholeFile;
    callbacks.WriteWholeFile = tinygltf::WriteWholeFile;
    callbacks.ExpandFilePath = [](const std::string& name, void* user) {
        return findFile(*static_cast<fs::path*>(user), name).string();
    };
    if constexpr (requires { callbacks.GetFileSizeInBytes; }) {
        callbacks.GetFileSizeInBytes = [](std::size_t* size, std::string*, const std::string& name,
                                          void*) {
            *size = fs::file_size(name);
            return true;
        };
    }
    return callbacks;
}

std::string firstLine(const std::string& text) {
    constexpr std::size_t longest = 200; // an error may quote a whole embedded buffer
    return text.substr(0, std::min(text.find('\n'), longest));
}

/// The first of tinygltf's complaints about a file that it could parse, if any is just. It demands
/// two properties that glTF does not: a skin's inverse bind matrices, and the node of an animation
/// channel, which KHR_animation_pointer leaves out.
std::string firstFault(const std::string& errors) {
    std::istringstream lines(errors);
    for (std::string line; std::getline(lines, line);) {
        if (line.find("inverseBindMatrices") == std::string::npos &&
            !line.starts_with("'node' property is missing") &&
            line.find("animation.channels") == std::string::npos) {
            return firstLine(line);
        }
    }
    return "";
}

template <class T>
double componentAs(const char* bytes, bool normalized) {
    T stored{};
    std::memcpy(&stored, bytes, sizeof stored);
    const auto value = static_cast<double>(stored);
    return normalized ? std::max(value / std::numeric_limits<T>::max(), -1.0) : value;
}

double component(const char* bytes, int type, bool normalized) {
    switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return componentAs<std::int8_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return componentAs<std::uint8_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return componentAs<std::int16_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return componentAs<std::uint16_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return componentAs<std::uint32_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return componentAs<float>(bytes, false);
    default:
        throw std::runtime_error("component type " + std::to_string(type) + " is not in glTF");
    }
}

/// Elements in a buffer view: an accessor's own, or its sparse indices or values.
struct Run {
    int bufferView;
    std::size_t offset;
    std::size_t count;
    int componentType;
    int components = 1;
    bool normalized = false;
};

std::vector<glm::dvec4> readRun(const tinygltf::Model& model, const Run& run) {
    const std::string_view bytes = viewBytes(model, run.bufferView);
    const auto width = static_cast<std::size_t>(
        std::max(tinygltf::GetComponentSizeInBytes(static_cast<unsigned>(run.componentType)), 1));
    const std::size_t size = width * static_cast<std::size_t>(run.components);
    const std::size_t stride =
        std::max(item(model.bufferViews, run.bufferView, "buffer view").byteStride, size);
    if (run.count > 0 && (run.count > mostElements || run.offset > bytes.size() ||
                          (run.count - 1) * stride + size > bytes.size() - run.offset)) {
        throw std::runtime_error("it runs past the end of its buffer view");
    }
    std::vector<glm::dvec4> elements(run.count, {0, 0, 0, 1});
    for (std::size_t i = 0; i < run.count; ++i) {
        const char* next = bytes.data() + run.offset + i * stride;
        for (int axis = 0; axis < run.components; ++axis, next += width) {
            elements[i][axis] = component(next, run.componentType, run.normalized);
            if (!std::isfinite(elements[i][axis])) {
                throw std::runtime_error("element " + std::to_string(i) + " is not a number");
            }
        }
    }
    return elements;
}

std::vector<glm::dvec4> readElements(const tinygltf::Model& model,
                                     const tinygltf::Accessor& accessor) {
    const int components = tinygltf::GetNumComponentsInType(static_cast<unsigned>(accessor.type));
    if (components > 4 || accessor.count > mostElements) {
        throw std::runtime_error(components > 4 ? "it holds matrices, not vectors"
                                                : "it is over the limit of 100 million elements");
    }
    const auto read = [&](int bufferView, std::size_t offset, std::size_t count) {
        return readRun(model, {bufferView, offset, count, accessor.componentType, components,
                               accessor.normalized});
    };
    std::vector<glm::dvec4> elements =
        accessor.bufferView < 0 ? std::vector<glm::dvec4>(accessor.count, {0, 0, 0, 1})
                                : read(accessor.bufferView, accessor.byteOffset, accessor.count);
    if (const auto& sparse = accessor.sparse; sparse.isSparse) {
        const auto count = static_cast<std::size_t>(sparse.count);
        const auto places = readRun(model, {sparse.indices.bufferView,
                                            static_cast<std::size_t>(sparse.indices.byteOffset),
                                            count, sparse.indices.componentType});
        const auto values = read(sparse.values.bufferView,
                                 static_cast<std::size_t>(sparse.values.byteOffset), count);
        for (std::size_t i = 0; i < count; ++i) {
            if (places[i].x < 0 || places[i].x >= static_cast<double>(elements.size())) {
                throw std::runtime_error("a sparse index is out of range");
            }
            elements[static_cast<std::size_t>(places[i].x)] = values[i];
        }
    }
    return elements;
}

std::vector<glm::dvec4> readNamed(const tinygltf::Model& model, const tinygltf::Accessor& accessor,
                                  int index) {
    try {
        return readElements(model, accessor);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error("accessor " + std::to_string(index) + ": " + error.what());
    }
}

bool isKnownExtension(const std::string& name) {
    static const std::set<std::string> known{
        "KHR_animation_pointer", "KHR_lights_punctual",   "KHR_materials_emissive_strength",
        "KHR_materials_unlit",   "KHR_mesh_quantization", "KHR_node_visibility",
        "KHR_texture_transform"};
    return known.contains(name);
}

} // namespace

tinygltf::Model parseGltf(const fs::path& path, Scene& scene) {
    const bool isBinary = extensionOf(path) == ".glb";
    const std::string bytes = isBinary ? readFile(path) : readText(path);
    const auto size = static_cast<unsigned>(bytes.size());
    fs::path folder = path.parent_path();
    tinygltf::TinyGLTF parser;
    parser.SetImageLoader(keepEncoded, nullptr);
    parser.SetFsCallbacks(filesIn(folder));

    tinygltf::Model model;
    std::string error;
    std::string warning;
    const bool parsed =
        isBinary ? parser.LoadBinaryFromMemory(&model, &error, &warning,
                                               reinterpret_cast<const unsigned char*>(bytes.data()),
                                               size)
                 : parser.LoadASCIIFromString(&model, &error, &warning, bytes.data(), size, "");
    // First, since a lacking extension is often why parsing failed.
    for (const std::string& extension : model.extensionsRequired) {
        if (!isKnownExtension(extension)) {
            throw std::runtime_error("it requires " + extension + ", which the viewer lacks");
        }
    }
    if (!model.asset.version.empty() && !model.asset.version.starts_with('2')) {
        throw std::runtime_error("it is glTF " + model.asset.version + "; the viewer reads 2.0");
    }
    if (!parsed) {
        throw std::runtime_error("damaged or incomplete glTF: " + firstLine(error));
    }
    if (const std::string fault = firstFault(error); !fault.empty()) {
        scene.warn("a faulty part may be left out: " + fault);
    }
    for (const std::string& extension : model.extensionsUsed) {
        if (!isKnownExtension(extension)) {
            scene.warn("the optional extension " + extension + " is ignored");
        }
    }
    return model;
}

tinygltf::Value extensionValue(const tinygltf::ExtensionMap& extensions,
                               const std::string& extension, const std::string& member) {
    const auto found = extensions.find(extension);
    return found != extensions.end() && found->second.Has(member) ? found->second.Get(member)
                                                                  : tinygltf::Value();
}

std::string_view viewBytes(const tinygltf::Model& model, int bufferView) {
    const tinygltf::BufferView& view = item(model.bufferViews, bufferView, "buffer view");
    const std::vector<unsigned char>& data = item(model.buffers, view.buffer, "buffer").data;
    if (view.byteOffset > data.size() || view.byteLength > data.size() - view.byteOffset) {
        throw std::runtime_error("buffer view " + std::to_string(bufferView) +
                                 " runs past the end of its buffer");
    }
    return {reinterpret_cast<const char*>(data.data()) + view.byteOffset, view.byteLength};
}

std::vector<glm::dvec4> readAccessor(const tinygltf::Model& model, int index) {
    return readNamed(model, item(model.accessors, index, "accessor"), index);
}

std::vector<glm::dmat4> readMatrices(const tinygltf::Model& model, int index) {
    tinygltf::Accessor accessor = item(model.accessors, index, "accessor");
    if (accessor.type != TINYGLTF_TYPE_MAT4 || accessor.sparse.isSparse) {
        throw std::runtime_error("accessor " + std::to_string(index) +
                                 " must hold 4x4 matrices, and not be sparse");
    }
    accessor.type = TINYGLTF_TYPE_VEC4;
    accessor.count *= 4;
    const std::vector<glm::dvec4> columns = readNamed(model, accessor, index);
    std::vector<glm::dmat4> matrices;
    for (std::size_t i = 0; i < columns.size(); i += 4) {
        matrices.emplace_back(columns[i], columns[i + 1], columns[i + 2], columns[i + 3]);
    }
    return matrices;
}

} // namespace viewer
