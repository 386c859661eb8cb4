"""The certificate for HTTPS, made on this machine. It is kept, so that a phone is warned about it only once."""

from collections.abc import Collection
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from cryptography.x509.oid import ExtendedKeyUsageOID

from table.storage.home import write_private

LASTS = timedelta(days=390)  # Apple refuses any that lasts over 398.
DAY = timedelta(days=1)


def certificate_for(hosts: Collection[str], path: Path) -> Path:
    """A file with the key and the certificate. Raises `OSError` if it cannot be written."""
    names = [
        x509.IPAddress(ip_address(h)) if h.replace(".", "").isdecimal() else x509.DNSName(h)
        for h in hosts
        if h.isascii()
    ]
    now = datetime.now(UTC)
    with suppress(OSError, ValueError, x509.ExtensionNotFound):
        kept = x509.load_pem_x509_certificate(path.read_bytes())
        covered = kept.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        if kept.not_valid_after_utc > now + DAY and set(names) <= set(covered):
            return path
    key, own = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=Hearthside")
    made = (
        x509.CertificateBuilder(own, own, key.public_key(), x509.random_serial_number(), now - DAY, now + LASTS)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    write_private(
        path, made.public_bytes(Encoding.PEM) + key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    )
    return path
