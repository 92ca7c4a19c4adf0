"""What a file's name says about it."""

MESHES = (".obj", ".ply", ".stl", ".glb", ".wrl", ".vrml", ".vtk", ".mat", ".xyz")
POINT_LIST = ".txt"
IMAGES = (".jpg", ".jpeg", ".png", ".bmp", ".tif", ".tiff", ".ppm")
FRGC = (".abs", ".abs.gz")
RANGE_MAPS = (".tif", ".tiff", ".npy", *FRGC)

_MESH_ADVICE = "export the surface as OBJ, PLY or STL"
UNSUPPORTED = {
    ".fsn": f"this is a FastSCAN project, which only FastSCAN can open: {_MESH_ADVICE}",
    ".psl": "this holds raw sweeps: export the merged surface from FastSCAN as OBJ, PLY or STL",
    ".gltf": "glTF is read only as one binary file: export it as GLB",
    **{
        suffix: f"{suffix} is {maker}'s own format: export the capture as OBJ with its texture"
        for suffix, maker in ((".di3b", "Di3D"), (".di3d", "Di3D"), (".tsb", "3dMD"), (".tom", "Vectra"))
    },
    **{
        suffix: f"{suffix} files cannot be read: {_MESH_ADVICE}"
        for suffix in (
            *(".3ds", ".aop", ".dxf", ".igs", ".iges", ".iv", ".lwo", ".op3"),  # FastSCAN's other exports
            *(".3df", ".3mf", ".bnt", ".dae", ".fbx", ".off", ".usdz", ".vtp", ".x3d"),
        )
    },
}

_RELEVANT = (*MESHES, POINT_LIST, *IMAGES, *RANGE_MAPS, ".mtl", *UNSUPPORTED)
_SYSTEM_FOLDERS = {"@eadir", "$recycle.bin", "#recycle", "#snapshot", "__macosx", "system volume information"}


def split(name: str) -> tuple[str, str]:
    """A file name's stem and extension, in lower case."""
    lower = name.lower()
    dot = len(lower) - len(".abs.gz") if lower.endswith(".abs.gz") else lower.rfind(".")
    return (lower[:dot], lower[dot:]) if dot > 0 else (lower, "")


def is_relevant(name: str) -> bool:
    """Whether a file of this name could be part of a capture. Hidden and temporary names cannot."""
    return name.lower().endswith(_RELEVANT) and not name.startswith((".", "~"))


def is_searched(name: str) -> bool:
    """Whether to look for captures in a folder of this name."""
    return not name.startswith(".") and name.lower() not in _SYSTEM_FOLDERS
