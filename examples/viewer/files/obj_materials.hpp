#pragma once

#include "viewer/files/disk.hpp"
#include "viewer/files/progress.hpp"
#include "viewer/files/texture_queue.hpp"

#include <tiny_obj_loader.h>

namespace viewer {

/// The materials of an OBJ file's libraries. Each enters the scene, with its textures, on first
/// use.
class ObjMaterials : public tinyobj::MaterialReader {
public:
    ObjMaterials(Scene& scene, const Progress& progress) : scene_(scene), progress_(progress) {}

    /// Reads what one `mtllib` names: a file with spaces in its name, or else several files.
    void readLibraries(const fs::path& folder, const std::string& names);

    /// The scene's index for tinyobjloader's, which is -1 for a face with no material.
    std::size_t use(int index);

    /// Call it after the last `use`.
    void decodeTextures() { textures_.decode(); }

    /// Tells tinyobjloader the names that were read.
    bool operator()(const std::string& library, std::vector<tinyobj::material_t>* materials,
                    std::map<std::string, int>* indices, std::string* warning,
                    std::string* error) override;

private:
    void readLibrary(const fs::path& path);
    Material convert(const tinyobj::material_t& source, const fs::path& folder);
    std::optional<std::size_t> image(const fs::path& folder, const std::string& name);

    Scene& scene_;
    TextureQueue textures_{scene_};
    const Progress& progress_;
    std::vector<tinyobj::material_t> sources_;
    std::vector<fs::path> folders_; ///< Of each source's library.
    std::map<std::string, int> indices_;
    std::map<int, std::size_t> used_;
    std::map<fs::path, std::optional<std::size_t>> images_;
};

} // namespace viewer
