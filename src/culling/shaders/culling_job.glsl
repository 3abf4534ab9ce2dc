// What the culling passes are told. Laid out alike in C++ and std140.

// A coarse cell holds this many cells of the view grid along each axis.
#define CHIARO_COARSE_FACTOR 4

// The pool is handed out in blocks of this many entries, so that its counter cannot wrap.
#define CHIARO_POOL_BLOCK 64

#define CHIARO_GROUP_SIZE 256

// A group of the depth pass takes a square of depth tiles this wide.
#define CHIARO_DEPTH_GROUP_WIDTH 4

struct ChiaroCullingJob {
    ChiaroSceneData scene;
    ChiaroGrid coarse;
    mat4 unprojection; // with windowOrigin, as Unprojection has them
    vec3 windowOrigin;
    int fromTop;
    ivec4 viewport;
    int depthTileSize; // in pixels
    int depthTilesPerCell;
    int poolBlocks;
    int lightsPerGroup;
};
