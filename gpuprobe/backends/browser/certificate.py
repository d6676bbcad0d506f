"""TLS for a link that leaves this machine."""

import os
import ssl
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path
from tempfile import TemporaryDirectory

from gpuprobe.errors import InputError


def tls_for(host: str) -> tuple[ssl.SSLContext, str | None]:
    """With the user's certificate, or else with a fresh one, whose fingerprint it gives."""
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    if given := os.environ.get("GPUPROBE_CERTIFICATE"):
        try:
            context.load_cert_chain(Path(given).expanduser(), password="")
        except OSError as error:
            raise InputError(
                f"GPUPROBE_CERTIFICATE is {given}, which is not a PEM file with a certificate and "
                f"its unencrypted key: {error.strerror}"
            ) from None
        return context, None
    pem, fingerprint = _self_signed(host)
    with TemporaryDirectory() as folder:  # Python reads a key only from a file.
        (path := Path(folder, "link.pem")).write_bytes(pem)
        context.load_cert_chain(path)
    return context, fingerprint


def _self_signed(host: str) -> tuple[bytes, str]:
    try:
        from cryptography import x509
        from cryptography.hazmat.primitives import hashes
        from cryptography.hazmat.primitives import serialization as forms
        from cryptography.hazmat.primitives.asymmetric import ec
    except ImportError:
        raise InputError(
            f"a link on {host} needs a certificate: `pip install cryptography`, which is "
            "gpuprobe's extra `tls`, or name a PEM file of your own in GPUPROBE_CERTIFICATE"
        ) from None
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=gpuprobe")
    place: x509.GeneralName = x509.DNSName(host.encode("idna").decode())
    with suppress(ValueError):
        place = x509.IPAddress(ip_address(host))
    validity = now - timedelta(days=1), now + timedelta(days=30)
    certificate = (
        x509.CertificateBuilder(
            name, name, key.public_key(), x509.random_serial_number(), *validity
        )
        .add_extension(x509.SubjectAlternativeName([place]), critical=False)
        .add_extension(x509.ExtendedKeyUsage([x509.OID_SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = forms.Encoding.PEM
    secret = key.private_bytes(pem, forms.PrivateFormat.PKCS8, forms.NoEncryption())
    fingerprint = certificate.fingerprint(hashes.SHA256()).hex(":").upper()
    return secret + certificate.public_bytes(pem), fingerprint
