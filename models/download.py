"""Files from Hugging Face, or from a model's makers, each checked against its digest."""

import errno
import logging
import os
import sys
import tomllib
from pathlib import Path

from models.store import ModelError, sha256

PINS = tomllib.loads(Path(__file__).with_name("pins.toml").read_text(encoding="utf-8"))
PATIENCE_S = (10, 60)  # To connect, and between bytes.
RETRY = "Check the internet connection and try again; it is needed only once."
DISK_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS)


def from_hub(repo: str, filename: str, into: Path) -> Path:
    """Download one file to `into / filename`. One that has no pin is checked against the hub's own record."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import constants, get_hf_file_metadata, hf_hub_download, hf_hub_url

    constants.HF_HUB_DISABLE_XET = True  # Its errors do not tell the disk from the network.
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        if digest := PINS.get(repo, {}).get(filename):
            revision = PINS[repo]["revision"]
        else:
            record = get_hf_file_metadata(hf_hub_url(repo, filename), token=False)
            # The hub tags a large file with its SHA-256, and a small one with a git hash.
            revision, digest = record.commit_hash, record.etag if len(record.etag or "") == 64 else None
        try:
            path = Path(hf_hub_download(repo, filename, revision=revision, local_dir=into, token=False))
        except Exception as error:
            if not _is_refusal(error):
                raise
            # A mirror may keep only the newest revision. The digest still decides.
            path = Path(hf_hub_download(repo, filename, local_dir=into, token=False))
    except Exception as error:  # The client raises its HTTP library's errors, and that library changes by version.
        if isinstance(error, OSError) and (error.filename or error.errno in DISK_FAULTS):
            raise
        if _is_refusal(error):
            raise ModelError(f"huggingface.co does not offer {repo}/{filename}. Check the model's name.") from error
        raise ModelError(f"Could not download {repo} from huggingface.co. {RETRY}") from error
    if digest and sha256(path) != digest:
        raise ModelError(f"{path.name} was damaged on its way here, and was thrown away. Try again.")
    return path


def _is_refusal(error: BaseException | None) -> bool:
    status = getattr(getattr(error, "response", None), "status_code", None)
    return error is not None and (status in (401, 403, 404) or _is_refusal(error.__cause__))


def unzipped(url: str, digest: str, into: Path) -> Path:
    """A folder with the contents of a zip file."""
    import pooch
    from requests import RequestException

    pooch.get_logger().setLevel(logging.ERROR)
    downloader = pooch.HTTPDownloader(progressbar=sys.stderr.isatty(), chunk_size=1 << 16, timeout=PATIENCE_S)
    try:
        pooch.retrieve(url, digest, path=into, processor=pooch.Unzip(extract_dir="unzipped"), downloader=downloader)
    except (RequestException, ValueError) as error:
        raise ModelError(f"Could not download {url} whole. {RETRY}") from error
    return into / "unzipped"
