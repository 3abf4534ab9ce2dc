#include "viewer/built_in/built_in.hpp"

#include "viewer/built_in/scenes.hpp"

namespace viewer {
namespace {

struct BuiltIn {
    const char* name;
    Scene (*make)();
};

constexpr std::array builtIns{BuiltIn{"lights", lightsScene},
                              BuiltIn{"terrain", terrainScene},
                              BuiltIn{"shading", shadingScene},
                              BuiltIn{"spot", spotScene},
                              BuiltIn{"materials", materialsScene},
                              BuiltIn{"toon", toonScene},
                              BuiltIn{"shadows", shadowsScene},
                              BuiltIn{"room", roomScene},
                              BuiltIn{"hall", hallScene}};

} // namespace

std::vector<std::string> builtInNames() {
    std::vector<std::string> names;
    names.reserve(builtIns.size());
    for (const BuiltIn& builtIn : builtIns) {
        names.emplace_back(builtIn.name);
    }
    return names;
}

Scene builtInScene(const std::string& name) {
    for (const BuiltIn& builtIn : builtIns) {
        if (name == builtIn.name) {
            Scene scene = builtIn.make();
            scene.name = name;
            if (scene.animate) {
                scene.animate(scene, 0);
            }
            return scene;
        }
    }
    throw std::runtime_error("there is no built-in scene \"" + name + "\"");
}

} // namespace viewer
