// Prints chiaro/detail/materials/material.glsl from the list of a material's fields.

#include <chiaro/detail/fields.hpp>
#include <chiaro/validate.hpp>

#include <cstring>
#include <iostream>

namespace {

template <class T>
std::string defaultOf(const chiaro::detail::Field& field) {
    const chiaro::Material material;
    T value{};
    std::memcpy(&value, reinterpret_cast<const char*>(&material) + field.offset, sizeof value);
    return field.type + "(" + chiaro::detail::describe(static_cast<float>(value)) + ")";
}

} // namespace

int main() {
    std::string members;
    std::string defaults;
    for (const auto& field : chiaro::detail::fieldOfType<chiaro::Material>().members) {
        members += "    " + field.type + " " + field.name + ";\n";
        defaults += "    material." + field.name + " = " +
                    (field.type == "int" ? defaultOf<int>(field) : defaultOf<float>(field)) + ";\n";
    }
    std::cout
        << "// Written by chiaro-material-glsl from the list in chiaro/types.hpp; edit that.\n"
        << "#ifndef CHIARO_DETAIL_MATERIALS_MATERIAL_GLSL\n"
        << "#define CHIARO_DETAIL_MATERIALS_MATERIAL_GLSL\n\n"
        << "#ifdef GL_ES\nprecision highp float;\nprecision highp int;\n#endif\n\n"
        << "struct ChiaroMaterial {\n"
        << members << "};\n\n"
        << "ChiaroMaterial chiaro_material() {\n    ChiaroMaterial material;\n"
        << defaults << "    return material;\n}\n\n#endif\n";
}
