#pragma once

#include <chiaro/detail/fields.hpp>
#include <chiaro/error.hpp>
#include <chiaro/gl/loader.hpp>

#include <initializer_list>

namespace chiaro::gl {

/// A member of your struct and its name in GLSL: `{"torch", &Block::torch}`.
template <class Owner>
class Member {
public:
    /// A light, a material, a 32-bit number, a GLM vector or matrix, or an array of one of those.
    template <class T>
    Member(const std::string& name, T Owner::*member) : field_(detail::field(name, member)) {}

    /// A struct of your own, or an array of them.
    template <class T>
    Member(const std::string& name, T Owner::*member,
           std::initializer_list<Member<detail::ElementOf<T>>> members)
        : field_(detail::field(name, member, {.members = {members.begin(), members.end()}})) {}

    explicit operator detail::Field() const { return field_; }

private:
    detail::Field field_;
};

namespace internal {
void checkLayout(const Loader& loader, unsigned program, const detail::Field& block);
}

/// Compares a uniform or storage block of a linked program with the struct that you upload to it.
/// Throws an `Error` that names the first field whose offset, type, length or stride differs.
///
///     checkLayout<Block>(glfwGetProcAddress, program, "Block",
///                        {{"torch", &Block::torch}, {"material", &Block::material}});
template <class Block>
void checkLayout(const Loader& loader, unsigned program, const std::string& blockName,
                 std::initializer_list<Member<Block>> members) {
    internal::checkLayout(
        loader, program,
        {.name = blockName, .size = sizeof(Block), .members = {members.begin(), members.end()}});
}

} // namespace chiaro::gl
