#include "frame/context.hpp"

#include "culling/compute_culler.hpp"
#include "frame/resources.hpp"

namespace chiaro::gl::internal {
namespace {

/// Checks the options against the driver, and decides `Culling::Automatic`.
Options settled(const Gl& gl, Options options) {
    detail::Checker check("Options");
    const auto leavesRoom = [&](const char* field, int first, GLenum limit, int needed) {
        check.within(field, static_cast<float>(first), 0,
                     static_cast<float>(integer(gl, limit) - needed), " on this driver");
    };
    leavesRoom("firstTextureUnit", options.firstTextureUnit, GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS,
               reservedUnits);
    leavesRoom("firstUniformBinding", options.firstUniformBinding, GL_MAX_UNIFORM_BUFFER_BINDINGS,
               reservedBindings);
    check.require(options.models.bits() != 0, "models", 0.0f, "name at least one model");
    check.oneOf("culling", options.culling, Culling::Off);
    detail::failOn(check.fault());

    const bool hasCompute = version(gl) >= 43;
    if (options.culling == Culling::Compute && !hasCompute) {
        detail::fail("Options.culling is Compute, which needs OpenGL 4.3; use Automatic");
    }
    if (options.culling == Culling::Automatic) {
        options.culling = hasCompute ? Culling::Compute : Culling::Cpu;
    }
    return options;
}

} // namespace

Context::Context(const Loader& loader, const Options& wanted)
    : gl(loadGl(loader)), options(settled(gl, wanted)),
      compute(options.culling == Culling::Compute ? loadCompute(gl, loader, options) : nullptr) {
    std::size_t maxLights = std::min(LightSet::maxSize, mostTexels(gl) / CHIARO_ROW_COUNT);
    if (compute) {
        maxLights = std::min(maxLights, mostLights(*compute));
    }
    const auto kept = keepUploadBinding(gl);
    lights = std::make_unique<LightBuffer>(gl, maxLights);
}

void Context::requireCurrent(const ViewRecord& view) const {
    if (view.eye && view.lightsVersion != lights->version()) {
        detail::fail("another view's update has changed the lights that this one shares; update "
                     "this view again, or give different lights a Lighting of their own");
    }
}

} // namespace chiaro::gl::internal
