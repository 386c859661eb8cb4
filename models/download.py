"""The only code that opens a connection: files from Hugging Face, or from a model's makers."""

import logging
import os
import sys
import zipfile
from pathlib import Path

from models.store import ModelError, sha256

PATIENCE_S = (10, 60)  # To connect, and between bytes.
RETRY = "Check the internet connection and try again; it is needed only once."


def from_hub(repo: str, filename: str, into: Path) -> Path:
    """Download one file of a Hugging Face repository to `into / filename`, and check it against the hub's record."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        record = get_hf_file_metadata(hf_hub_url(repo, filename), token=False)
        path = Path(hf_hub_download(repo, filename, local_dir=into, token=False))
    except Exception as error:  # The client raises its HTTP library's errors, and that library changes by version.
        if isinstance(error, OSError) and error.filename:
            raise  # The disk's fault, not the network's.
        if getattr(getattr(error, "response", None), "status_code", None) in (401, 403, 404):
            raise ModelError(f"huggingface.co does not offer {repo}/{filename}. Check the model's name.") from error
        raise ModelError(f"Could not download {repo} from huggingface.co. {RETRY}") from error
    # The hub tags a large file with its SHA-256, and a small one with a git hash.
    digest = record.etag if record.etag and len(record.etag) == 64 else None
    _check(path, record.size, digest)
    return path


def from_url(url: str, into: Path, digest: str | None = None) -> Path:
    """Download a file into a folder, and check its SHA-256 if that is known."""
    import requests
    from tqdm import tqdm

    path = into / url.rsplit("/", 1)[-1]
    try:
        with requests.get(url, stream=True, timeout=PATIENCE_S) as response:
            response.raise_for_status()
            size = int(response.headers.get("Content-Length", 0)) or None
            bar = tqdm(desc=path.name, total=size, unit="B", unit_scale=True, file=sys.stderr, disable=None)
            with path.open("wb") as file, bar:
                for chunk in response.iter_content(1 << 16):
                    bar.update(file.write(chunk))
    except requests.RequestException as error:
        raise ModelError(f"Could not download {url}. {RETRY}") from error
    _check(path, None, digest)
    return path


def _check(path: Path, size: int | None, digest: str | None) -> None:
    if (size and path.stat().st_size != size) or (digest and sha256(path) != digest):
        raise ModelError(f"{path.name} was damaged on its way here, and was thrown away. Try again.")


def unzip(archive: Path, into: Path) -> Path:
    try:
        with zipfile.ZipFile(archive) as opened:
            opened.extractall(into)
    except zipfile.BadZipFile as error:
        raise ModelError(f"{archive.name} was damaged on its way here, and was thrown away. Try again.") from error
    return into
