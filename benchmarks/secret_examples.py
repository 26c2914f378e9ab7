"""Makes up secrets in their issuers' formats, so that no file needs to look as if it held one."""

import base64
import json
import random
import string
import textwrap
import uuid

ALNUM = string.ascii_letters + string.digits
URL_SAFE = ALNUM + "-_"
HEX = "0123456789abcdef"
BASE32 = string.ascii_uppercase + "234567"


class Examples:
    def __init__(self, seed=0):
        self.random = random.Random(seed)

    def chars(self, count, alphabet=ALNUM):
        return "".join(self.random.choices(alphabet, k=count))

    def digits(self, count):
        return self.chars(count, string.digits)

    def base64(self, size):
        return base64.b64encode(self.random.randbytes(size)).decode()

    def issued(self):
        """One of each format that has a prefix or another mark of its own."""
        chars, digits = self.chars, self.digits
        return {
            "OpenAI": f"sk-proj-{chars(156, URL_SAFE)}",
            "OpenAI, older": f"sk-{chars(48)}",
            "Anthropic": f"sk-ant-api03-{chars(93, URL_SAFE)}AA",
            "OpenRouter": f"sk-or-v1-{chars(64, HEX)}",
            "DeepSeek": f"sk-{chars(32, HEX)}",
            "Groq": f"gsk_{chars(52)}",
            "xAI": f"xai-{chars(80)}",
            "Perplexity": f"pplx-{chars(48)}",
            "Together": f"tgp_v1_{chars(43, URL_SAFE)}",
            "Voyage": f"pa-{chars(43, URL_SAFE)}",
            "Resend": f"re_{chars(8)}_{chars(24)}",
            "Replicate": f"r8_{chars(37)}",
            "Hugging Face": f"hf_{chars(34, string.ascii_letters)}",
            "LangSmith": f"lsv2_pt_{chars(32, HEX)}_{chars(10, HEX)}",
            "AWS key id": f"AKIA{chars(16, BASE32)}",
            "Google API": f"AIza{chars(35, URL_SAFE)}",
            "Google OAuth": f"ya29.{chars(160, URL_SAFE)}0",
            "Google client": f"GOCSPX-{chars(28, URL_SAFE)}",
            "Azure client": f"{chars(3)}8Q~{chars(34, URL_SAFE + '.~')}",
            "DigitalOcean": f"dop_v1_{chars(64, HEX)}",
            "Databricks": f"dapi{chars(32, HEX)}",
            "GitHub": f"ghp_{chars(36)}",
            "GitHub, fine-grained": f"github_pat_{chars(22)}_{chars(59)}",
            "GitLab": f"glpat-{chars(20, URL_SAFE)}",
            "npm": f"npm_{chars(36)}",
            "PyPI": f"pypi-AgEIcHlwaS5vcmc{chars(150, URL_SAFE)}",
            "Docker": f"dckr_pat_{chars(27, URL_SAFE)}",
            "Vault": f"hvs.{chars(95, URL_SAFE)}",
            "Slack": f"xoxb-{digits(13)}-{digits(13)}-{chars(24)}",
            "Slack webhook": f"hooks.slack.com/services/T{digits(10)}/B{digits(10)}/{chars(24)}",
            "Telegram": f"{digits(10)}:AA{chars(33, URL_SAFE)}",
            "Discord": f"M{chars(25)}.G{chars(5, URL_SAFE)}.{chars(38, URL_SAFE)}",
            "SendGrid": f"SG.{chars(22, URL_SAFE)}.{chars(43, URL_SAFE)}",
            "Stripe": f"sk_live_{chars(99)}",
            "Stripe webhook": f"whsec_{chars(32)}",
            "Shopify": f"shpat_{chars(32, HEX)}",
            "Notion": f"ntn_{digits(11)}{chars(35)}",
            "JSON web token": self.web_token(),
        }

    def plain(self):
        """One of each format that is nothing but random characters."""
        return {
            "AWS secret": self.base64(30),
            "Azure storage": self.base64(64),
            "32 hex digits": self.chars(32, HEX),
            "64 hex digits": self.chars(64, HEX),
            "32 letters and digits": self.chars(32),
            "40 URL-safe characters": self.chars(40, URL_SAFE),
            "UUID": str(uuid.UUID(int=self.random.getrandbits(128), version=4)),
        }

    def web_token(self):
        parts = ({"alg": "HS256", "typ": "JWT"}, {"sub": self.digits(10), "exp": 1900000000})
        encoded = [base64.urlsafe_b64encode(json.dumps(part).encode()) for part in parts]
        return ".".join([*(one.decode().rstrip("=") for one in encoded), self.chars(43, URL_SAFE)])

    def private_key(self, kind="RSA "):
        label = f"{kind}PRIVATE KEY{' BLOCK' if kind == 'PGP ' else ''}"
        lines = textwrap.wrap(self.base64(600), 64)
        return "\n".join([f"-----BEGIN {label}-----", *lines, f"-----END {label}-----"])

    def card(self, prefix="4", groups=(4, 4, 4, 4), separator=" "):
        digits = prefix + self.digits(sum(groups) - len(prefix) - 1)
        doubled = "".join(str(int(d) * (2 - at % 2)) for at, d in enumerate(reversed(digits)))
        left = iter(digits + str(-sum(map(int, doubled)) % 10))
        return separator.join("".join(next(left) for _ in range(size)) for size in groups)

    def cards(self):
        layouts = {"4": (4,) * 4, "55": (4,) * 4, "2223": (4,) * 4, "6011": (4,) * 4}
        layouts |= {"3530": (4,) * 4, "62": (4,) * 4, "37": (4, 6, 5), "36": (4, 6, 4)}
        return [self.card(*one, separator) for one in layouts.items() for separator in ("", *" -")]

    def passwords(self):
        word = self.random.choice(("harbour", "Falcon", "mango", "Winter", "quartz"))
        return {
            "a word and digits": f"{word}{self.digits(3)}{self.random.choice(('', '!'))}",
            "generated": self.chars(16, ALNUM + "!#$%^*"),
            "words alone": f"{word}-{self.chars(6, string.ascii_lowercase)}",
        }
