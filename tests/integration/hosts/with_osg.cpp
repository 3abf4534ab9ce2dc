// OpenSceneGraph keeps its window, geometry, programs and framebuffer, and Chiaro lights them.

#include "shaders.hpp"
#include "verdict.hpp"

#include <osg/GLExtensions>
#include <osg/ShapeDrawable>
#include <osgViewer/Viewer>

#include <iostream>

namespace {

constexpr int side = 64;

osg::Vec3 toOsg(const chiaro::Vec3& v) {
    return {v.x, v.y, v.z};
}

osg::Matrix toOsg(const chiaro::Mat4& matrix) {
    return osg::Matrix(&matrix[0].x);
}

osg::ref_ptr<osg::Program> programOf(const char* fragment, const chiaro::Features& features = {}) {
    osg::ref_ptr program = new osg::Program;
    program->addShader(
        new osg::Shader(osg::Shader::VERTEX, host::vertexShader("osg_ModelViewProjectionMatrix")));
    program->addShader(
        new osg::Shader(osg::Shader::FRAGMENT, host::fragmentShader(fragment, features)));
    return program;
}

osg::ref_ptr<osg::Group> shapesOf(const host::Courtyard& scene) {
    osg::ref_ptr group = new osg::Group;
    for (const chiaro::Bounds& box : scene.boxes) {
        const chiaro::Vec3 size = box.high - box.low;
        osg::ref_ptr shape = new osg::ShapeDrawable(
            new osg::Box(toOsg(box.low + size / 2.f), size.x, size.y, size.z));
        shape->setUseDisplayList(false);
        shape->setUseVertexBufferObjects(true);
        shape->setUseVertexArrayObject(true);
        group->addChild(shape);
    }
    return group;
}

/// Runs on the draw thread before the camera's pass.
class Lighter : public osg::Camera::DrawCallback {
public:
    Lighter(const host::Courtyard& scene, osg::Group& shapes, osg::State& state)
        : scene_(scene), shapes_(shapes), state_(state),
          rig_([](const char* name) { return osg::getGLExtensionFuncPtr(name); }, scene,
               {drawingWith(host::depthOnly), drawingWith(host::capture)}) {
        const osg::ref_ptr lit = programOf(host::forward, rig_.lighting.features());
        lit->compileGLObjects(state);
        rig_.lighting.attach(lit->getPCP(state)->getHandle());
        shapes.getOrCreateStateSet()->setAttribute(lit);
    }

    void operator()(osg::RenderInfo& /*info*/) const override {
        rig_.lighting.update(scene_.lights, scene_.view(side));
        rig_.lighting.bind();
        forgetBindings();
    }

    [[nodiscard]] const host::Rig& rig() const { return rig_; }

private:
    /// The engine skips a binding that it believes to be in place, and Chiaro changes them too.
    void forgetBindings() const {
        state_.setLastAppliedProgramObject(nullptr);
        state_.haveAppliedAttribute(osg::StateAttribute::PROGRAM);
        state_.setCurrentVertexArrayObject(0);
    }

    [[nodiscard]] std::function<void(const chiaro::MapCamera&)>
    drawingWith(const char* fragment) const {
        return [this, program = programOf(fragment)](const chiaro::MapCamera& pass) {
            forgetBindings();
            state_.applyAttribute(program);
            state_.applyProjectionMatrix(new osg::RefMatrix(toOsg(pass.projection)));
            state_.applyModelViewMatrix(toOsg(pass.view));
            state_.applyModelViewAndProjectionUniformsIfRequired();
            osg::RenderInfo info(&state_, nullptr);
            for (unsigned i = 0; i < shapes_.getNumChildren(); ++i) {
                if (pass.bounds.overlaps(scene_.boxes[i])) {
                    shapes_.getChild(i)->asDrawable()->draw(info);
                }
            }
        };
    }

    const host::Courtyard& scene_;
    osg::Group& shapes_;
    osg::State& state_;
    mutable host::Rig rig_;
};

osg::ref_ptr<osg::Image> attachImage(osg::Camera& camera, osg::Camera::BufferComponent buffer) {
    osg::ref_ptr image = new osg::Image;
    image->allocateImage(side, side, 1, GL_RGBA, GL_FLOAT);
    image->setInternalTextureFormat(GL_RGBA32F_ARB);
    camera.attach(buffer, image);
    return image;
}

std::vector<chiaro::Vec4> pixelsOf(const osg::Image& image) {
    const auto* first = reinterpret_cast<const chiaro::Vec4*>(image.data());
    return {first, first + side * side};
}

} // namespace

int main() {
    const host::Courtyard scene;
    const chiaro::View view = scene.view(side);
    const osg::ref_ptr shapes = shapesOf(scene);

    osgViewer::Viewer viewer;
    viewer.setThreadingModel(osgViewer::Viewer::SingleThreaded);
    viewer.setReleaseContextAtEndOfFrameHint(false);
    viewer.setUpViewInWindow(0, 0, side, side);
    viewer.setSceneData(shapes);
    osg::Camera& camera = *viewer.getCamera();
    camera.setViewMatrix(toOsg(view.view));
    camera.setProjectionMatrix(toOsg(view.projection));
    camera.setComputeNearFarMode(osg::Camera::DO_NOT_COMPUTE_NEAR_FAR); // Chiaro must know them
    camera.setClearColor({0, 0, 0, 0});
    camera.setRenderTargetImplementation(osg::Camera::FRAME_BUFFER_OBJECT);
    const osg::ref_ptr colors = attachImage(camera, osg::Camera::COLOR_BUFFER0);
    const osg::ref_ptr positions = attachImage(camera, osg::Camera::COLOR_BUFFER1);
    const osg::ref_ptr normals = attachImage(camera, osg::Camera::COLOR_BUFFER2);

    osg::GraphicsContext& context = *camera.getGraphicsContext();
    osg::State& state = *context.getState();
    state.setUseModelViewAndProjectionUniforms(true);
    state.setUseVertexAttributeAliasing(true);
    state.setCheckForGLErrors(osg::State::NEVER_CHECK_GL_ERRORS); // they are left for the verdict
    viewer.realize();
    context.makeCurrent();

    const osg::ref_ptr lighter = new Lighter(scene, *shapes, state);
    camera.setPreDrawCallback(lighter);
    for (int frame = 0; frame < 100 && !lighter->rig().bounce.progress().settled; ++frame) {
        viewer.frame();
    }
    camera.setPreDrawCallback(nullptr); // so that the rig ends before its context

    const host::Verdict verdict =
        host::judge({pixelsOf(*colors), pixelsOf(*positions), pixelsOf(*normals)},
                    host::Path::Forward, scene, view, host::Snapshots(lighter->rig()));
    std::cout << verdict << '\n';
    return verdict.passed() && glGetError() == GL_NO_ERROR ? 0 : 1;
}
