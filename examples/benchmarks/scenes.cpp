#include "benchmarks/scenes.hpp"

#include <tiny_obj_loader.h>

#include <stdexcept>

namespace bench {
namespace {

namespace hall = support::hall;

Scene pillaredHall() {
    Scene scene{{}, hall::poses, [](std::size_t count) { return hall::Lights(count); }};
    for (const hall::Box& box : hall::boxes()) {
        addBox(scene.triangles, box);
    }
    addBox(scene.triangles, hall::room, true);
    return scene;
}

/// The hall, with eight of its lights each reaching across much of it.
Scene mixed() {
    Scene scene = pillaredHall();
    scene.lights = [](std::size_t count) {
        hall::Lights lights(count);
        for (std::size_t i = 0; i < std::min<std::size_t>(count, 16); i += 2) {
            const chiaro::LightId id = lights.set.ids()[i];
            auto huge = lights.set.get<chiaro::PointLight>(id);
            huge.range = 50;
            lights.set.set(id, huge);
        }
        return lights;
    };
    return scene;
}

/// Flat ground to the horizon under an empty sky, with lights over 400 by 400 of it.
Scene field() {
    Scene scene{{},
                {{{0, 1.7f, -190}, 0, -5, 2000},
                 {{-150, 25, -150}, 45, -20, 2000},
                 {{0, 120, -60}, 10, -60, 2000}},
                [](std::size_t count) {
                    const float range = 400 / std::sqrt(static_cast<float>(count)) * 2;
                    return hall::Lights(count, {{-200, 0.2f, -200}, {200, 2, 200}}, range, 0.9f);
                }};
    addBox(scene.triangles, {{-1000, -1, -1000}, {1000, 0, 1000}});
    return scene;
}

/// The hall's room with 6,000 poles a few pixels wide: many depths in every tile.
Scene poles() {
    Scene scene = pillaredHall();
    scene.triangles.clear();
    hall::Sequence random(2);
    for (int i = 0; i < 6000; ++i) {
        const float x = random.uniform(-39, 39);
        const float z = random.uniform(-39, 39);
        addBox(scene.triangles, {{x - 0.02f, 0, z - 0.02f}, {x + 0.02f, 6, z + 0.02f}});
    }
    addBox(scene.triangles, hall::room, true);
    return scene;
}

/// A building that is longest along x, with flat faces, filled as densely with light as the hall.
Scene building(const std::string& path) {
    tinyobj::ObjReader reader;
    if (!reader.ParseFromFile(path) || reader.GetShapes().empty()) {
        throw std::runtime_error(path + " is neither a scene's name nor an OBJ file with faces");
    }
    Scene scene;
    hall::Box box{glm::vec3(chiaro::unlimited), glm::vec3(-chiaro::unlimited)};
    const std::vector<float>& numbers = reader.GetAttrib().vertices;
    for (const tinyobj::shape_t& shape : reader.GetShapes()) {
        for (const tinyobj::index_t& index : shape.mesh.indices) {
            const auto at = 3 * static_cast<std::size_t>(index.vertex_index);
            const glm::vec3 position(numbers.at(at), numbers.at(at + 1), numbers.at(at + 2));
            scene.triangles.push_back({position, {}});
            box = {glm::min(box.low, position), glm::max(box.high, position)};
        }
    }
    for (std::size_t i = 0; i < scene.triangles.size(); i += 3) {
        Vertex* corner = &scene.triangles[i];
        corner[0].normal = corner[1].normal = corner[2].normal = glm::cross(
            corner[1].position - corner[0].position, corner[2].position - corner[0].position);
    }

    const glm::vec3 size = box.high - box.low;
    const float depth = 1.5f * glm::length(size);
    scene.poses = {{box.low + size * glm::vec3(0.2f, 0.15f, 0.5f), 90, 5, depth},
                   {box.low + size * glm::vec3(0.75f, 0.45f, 0.5f), -80, -15, depth},
                   {box.low + size * glm::vec3(0.5f, 0.15f, 0.5f), 50, 20, depth}};
    const float scale = std::cbrt(size.x * size.y * size.z / (80 * 6 * 80));
    scene.lights = [box, scale](std::size_t count) {
        return hall::Lights(count, box, scale * hall::rangeFor(count), 0.9f * scale);
    };
    return scene;
}

} // namespace

void addBox(std::vector<Vertex>& triangles, const hall::Box& box, bool inward) {
    for (int face = 0; face < 6; ++face) {
        const int axis = face / 2;
        const bool high = face % 2 == 1;
        const bool positive = high != inward;
        glm::vec3 normal(0);
        normal[axis] = positive ? 1 : -1;
        for (const int corner : {0, 1, 3, 0, 3, 2}) {
            glm::bvec3 atHigh(high);
            atHigh[(axis + (positive ? 1 : 2)) % 3] = corner % 2 == 1;
            atHigh[(axis + (positive ? 2 : 1)) % 3] = corner / 2 == 1;
            triangles.push_back({glm::mix(box.low, box.high, atHigh), normal});
        }
    }
}

Scene makeScene(const std::string& name) {
    if (name == "hall") {
        return pillaredHall();
    }
    if (name == "mixed") {
        return mixed();
    }
    if (name == "field") {
        return field();
    }
    return name == "poles" ? poles() : building(name);
}

} // namespace bench
