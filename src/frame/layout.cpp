#include "device/reflection.hpp"

#include <chiaro/gl/layout.hpp>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <string_view>

namespace chiaro::gl::internal {
namespace {

using detail::Field;

std::string glslTypeName(GLint type) {
    // clang-format off
    static const std::map<GLint, const char*> names{
        {GL_FLOAT, "float"}, {GL_INT, "int"}, {GL_UNSIGNED_INT, "uint"}, {GL_BOOL, "bool"},
        {GL_FLOAT_VEC2, "vec2"}, {GL_FLOAT_VEC3, "vec3"}, {GL_FLOAT_VEC4, "vec4"},
        {GL_INT_VEC2, "ivec2"}, {GL_INT_VEC3, "ivec3"}, {GL_INT_VEC4, "ivec4"},
        {GL_BOOL_VEC2, "bvec2"}, {GL_BOOL_VEC3, "bvec3"}, {GL_BOOL_VEC4, "bvec4"},
        {GL_UNSIGNED_INT_VEC2, "uvec2"}, {GL_UNSIGNED_INT_VEC3, "uvec3"},
        {GL_UNSIGNED_INT_VEC4, "uvec4"},
        {GL_FLOAT_MAT2, "mat2"}, {GL_FLOAT_MAT2x3, "mat2x3"}, {GL_FLOAT_MAT2x4, "mat2x4"},
        {GL_FLOAT_MAT3x2, "mat3x2"}, {GL_FLOAT_MAT3, "mat3"}, {GL_FLOAT_MAT3x4, "mat3x4"},
        {GL_FLOAT_MAT4x2, "mat4x2"}, {GL_FLOAT_MAT4x3, "mat4x3"}, {GL_FLOAT_MAT4, "mat4"}};
    // clang-format on
    const auto found = names.find(type);
    return found == names.end() ? "a 64-bit type" : found->second;
}

/// GLSL's booleans are stored as integers of either sign.
bool holds(const std::string& cppType, const std::string& glslType) {
    if (glslType == "bool") {
        return cppType == "int" || cppType == "uint";
    }
    return cppType == glslType ||
           (glslType.starts_with("bvec") && cppType.substr(1) == glslType.substr(1));
}

/// Compares one of the driver's variables with the field that has its name.
class Comparison {
public:
    Comparison(const Field& block, const Variable& variable) : block_(block), variable_(variable) {
        // A block with an instance name puts its own name in front.
        if (path_.starts_with(block.name + ".")) {
            path_.remove_prefix(block.name.size() + 1);
        }
    }

    void run() const {
        const Field* field = &block_;
        std::size_t offset = 0;
        for (std::size_t at = 0; at < path_.size();) {
            const std::size_t end = std::min(path_.find('.', at), path_.size());
            const auto [member, index] = step(*field, path_.substr(at, end - at));
            if (at == 0 && member->count > 0 && !member->members.empty() &&
                variable_.outerStride > 0) {
                compareArray(*member, variable_.outerCount, variable_.outerStride);
            }
            field = member;
            offset += member->offset + index * member->size;
            at = end + 1;
        }
        compareLeaf(*field, offset);
    }

private:
    /// Follows "name" or "name[index]".
    [[nodiscard]] std::pair<const Field*, std::size_t> step(const Field& owner,
                                                            std::string_view part) const {
        const std::string name(part.substr(0, part.find('[')));
        const auto member = std::find_if(owner.members.begin(), owner.members.end(),
                                         [&](const Field& field) { return field.name == name; });
        if (member == owner.members.end()) {
            fail("is in the shader, but no C++ member is listed as \"" + name + "\"");
        }
        const bool isArray = name.size() < part.size();
        if (isArray != (member->count > 0)) {
            fail("does not fit: " + name + " is an array only in " +
                 (isArray ? "the shader" : "C++"));
        }
        const std::size_t index = isArray ? std::strtoul(&part[name.size() + 1], nullptr, 10) : 0;
        if (isArray && index >= member->count) {
            fail("is past the " + std::to_string(member->count) + " elements of " + name +
                 " in C++");
        }
        return {&*member, index};
    }

    void compareLeaf(const Field& field, std::size_t offset) const {
        const std::string type = glslTypeName(variable_.type);
        const std::string cppType = field.type.empty() ? "a struct" : field.type;
        if (!holds(cppType, type)) {
            fail("is " + type + " in the shader but " + cppType + " in C++");
        }
        requireEqual("offset", variable_.offset, offset,
                     "declare the block std140, with the members in the same order, and give "
                     "vectors and structs alignas");
        if (field.count > 0) {
            compareArray(field, variable_.count, variable_.arrayStride);
        }
        if (field.columnSize > 0) {
            if (variable_.isRowMajor != 0) {
                fail("is row_major in the shader, but GLM's matrices are column-major");
            }
            requireEqual("column stride", variable_.matrixStride, field.columnSize,
                         "use a matrix with four rows on both sides");
        }
    }

    /// The shader may declare fewer elements, or leave their number open.
    void compareArray(const Field& field, GLint count, GLint stride) const {
        requireEqual("array stride", stride, field.size,
                     "use elements that are a multiple of 16 bytes on both sides");
        if (static_cast<std::size_t>(count) > field.count) {
            requireEqual("array length", count, field.count, "make them equal");
        }
    }

    void requireEqual(const std::string& what, GLint inShader, std::size_t inCpp,
                      const char* fix) const {
        if (static_cast<std::size_t>(inShader) != inCpp) {
            fail("has " + what + " " + std::to_string(inShader) + " in the shader but " +
                 std::to_string(inCpp) + " in C++; " + fix);
        }
    }

    [[noreturn]] void fail(const std::string& fault) const {
        detail::fail(block_.name + "." + std::string(path_) + " " + fault);
    }

    const Field& block_;
    const Variable& variable_;
    std::string_view path_ = variable_.name;
};

ReflectedBlock findBlock(const std::vector<ReflectedBlock>& blocks, const std::string& name) {
    std::string known;
    for (const ReflectedBlock& block : blocks) {
        if (block.name == name || block.name.starts_with(name + "[")) {
            return block;
        }
        known += (known.empty() ? "" : ", ") + block.name;
    }
    detail::fail("the program has no active block \"" + name + "\"; it has " +
                 (known.empty() ? "none" : known));
}

} // namespace

void checkLayout(const Loader& loader, unsigned program, const Field& block) {
    ReflectedBlock reflected = findBlock(reflectBlocks(loader, program), block.name);
    std::sort(reflected.variables.begin(), reflected.variables.end(),
              [](const Variable& a, const Variable& b) { return a.offset < b.offset; });
    for (const Variable& variable : reflected.variables) {
        Comparison(block, variable).run();
    }
    if (static_cast<std::size_t>(reflected.size) > block.size) {
        detail::fail(block.name + " takes " + std::to_string(reflected.size) +
                     " bytes in the shader but " + std::to_string(block.size) +
                     " in C++; give the struct alignas(16)");
    }
}

} // namespace chiaro::gl::internal
