#include "viewer/window/app.hpp"

#include "viewer/render/exposure.hpp"
#include "viewer/report.hpp"
#include "viewer/window/inspector.hpp"
#include "viewer/window/loading.hpp"
#include "viewer/window/panel.hpp"
#include "viewer/window/window.hpp"

#include <imgui.h>

namespace viewer {
namespace {

void steer(Camera& camera, glm::vec2 pictureSize) {
    const ImGuiIO& io = ImGui::GetIO();
    if (camera.orthographic) {
        camera.orthographic->x = camera.orthographic->y * pictureSize.x / pictureSize.y;
    }
    if (io.WantCaptureMouse) {
        return;
    }
    const glm::vec2 drag = glm::vec2(io.MouseDelta.x, io.MouseDelta.y) / io.DisplaySize.y;
    const auto drags = [&](ImGuiMouseButton button) {
        return ImGui::IsMouseDragging(button, 1) && drag != glm::vec2(0);
    };
    if (drags(ImGuiMouseButton_Left) && !io.KeyShift) {
        camera.orbit(drag);
    } else if (drags(ImGuiMouseButton_Left) || drags(ImGuiMouseButton_Right) ||
               drags(ImGuiMouseButton_Middle)) {
        camera.pan(drag);
    }
    if (io.MouseWheel != 0) {
        camera.zoom(std::pow(0.88f, io.MouseWheel));
    }
}

void showProgress(const Loading::Status& status) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({display.x / 2, display.y / 2}, ImGuiCond_Always, {0.5f, 0.5f});
    ImGui::Begin("Loading", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::TextUnformatted(status.stage.c_str());
    ImGui::ProgressBar(status.done, {24 * ImGui::GetFontSize(), 0});
    ImGui::End();
}

class App {
public:
    explicit App(const Options& options)
        : options_(options), loading_(std::in_place, options), window_(options.size),
          renderer_(Window::getProcAddress) {}

    void run() {
        while (window_.beginFrame()) {
            startLoading();
            finishLoading();
            if (workspace_) {
                drawScene(*workspace_);
            } else {
                window_.bind();
            }
            if (loading_) {
                showProgress(loading_->status());
            }
            window_.endFrame();
        }
    }

private:
    /// The command line's overrides are for the first scene only.
    void startLoading() {
        if (!workspace_) {
            return;
        }
        const auto file = window_.takeDropped();
        const auto scene = std::exchange(workspace_->wantedScene, std::nullopt);
        if (file || scene) {
            options_ = Options{};
            options_.file = file.value_or("");
            options_.scene = scene.value_or("");
            options_.size = window_.pictureSize();
            loading_.emplace(options_);
        }
    }

    void finishLoading() {
        if (!loading_ || !loading_->isDone()) {
            return;
        }
        try {
            open(loading_->take());
        } catch (const std::exception& error) {
            if (!workspace_) {
                throw;
            }
            workspace_->error = error.what();
            report(error.what());
        }
        loading_.reset();
    }

    void open(Scene scene) {
        renderer_.load(scene);
        inspector_ = {};
        window_.setTitle(scene.name + " - Chiaro");
        for (const std::string& warning : scene.warnings) {
            report("warning: " + warning);
        }
        const Camera home = scene.camera;
        workspace_ = Workspace{.scene = std::move(scene),
                               .settings = workspace_ ? workspace_->settings : options_.settings,
                               .home = home,
                               .time = options_.time};
        if (Settings& settings = workspace_->settings; !options_.exposureIsGiven) {
            settings.exposure = automaticExposure(renderer_, workspace_->scene, settings,
                                                  options_.size, [](const std::string&, float) {});
        }
    }

    void drawScene(Workspace& workspace) {
        Scene& scene = workspace.scene;
        Window::beginSidebar();
        showPanel(workspace, renderer_);
        ImGui::End();
        steer(scene.camera, window_.pictureSize());
        if (workspace.playing && scene.animate) {
            workspace.time += ImGui::GetIO().DeltaTime;
            scene.animate(scene, workspace.time);
        }
        inspector_.render(workspace, renderer_, window_.pictureSize());
        window_.bind();
        renderer_.present(workspace.settings);
    }

    Options options_; ///< Of the latest load.
    std::optional<Loading> loading_;
    Window window_;
    Renderer renderer_;
    Inspector inspector_;
    std::optional<Workspace> workspace_;
};

} // namespace

void runWindow(const Options& options) {
    App(options).run();
}

} // namespace viewer
