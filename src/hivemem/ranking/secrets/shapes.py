"""Secrets that their own shape gives away: issued tokens, private keys and card numbers."""

import re
from collections.abc import Iterator

from hivemem.ranking.secrets.named import looks_random

# `@` stands for a letter or a digit. Lengths are mostly lower bounds, since issuers lengthen keys.
TOKENS = {
    "Anthropic key": r"sk-ant-[\w-]{20,}",
    "OpenAI key": r"sk-(?:proj|svcacct|admin|None)-[\w-]{20,}",
    "API key": r"sk-(?:[a-z0-9]{2,8}-){0,2}@{20}[\w-]*|sk_@{32,}|sk-lf-[0-9a-f-]{36}|key-@{32}\b",
    "Groq key": r"gsk_@{40,}",
    "xAI key": r"xai-@{8}[\w-]{32,}",
    "Perplexity key": r"pplx-@{40,}",
    "NVIDIA key": r"nvapi-[\w-]{40,}",
    "Replicate token": r"r8_@{30,}",
    "Hugging Face token": r"(?:hf|api_org)_@{30,}",
    "LangSmith key": r"lsv2_(?:pt|sk)_\w{32,}",
    "Pinecone key": r"pcsk_\w{40,}",
    "Tavily key": r"tvly-(?:[a-z]{3,4}-)?@{30}[\w-]*",
    "AWS key": r"(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}(?!@)|ABSK[A-Za-z0-9+/]{100,}=*",
    "Google key": r"AIza[\w-]{35,}|GOCSPX-[\w-]{24,}",
    "Google token": r"ya29\.[\w.-]{30,}[\w-]|1//0[\w-]{40,}",
    "Azure secret": r"[\w~.-]{3}\dQ~[\w~.-]{31,34}|@{52}JQQJ9@{27,}=*",
    "DigitalOcean token": r"do[opr]_v1_[0-9a-f]{64}",
    "Alibaba key": r"LTAI@{16,20}\b",
    "Heroku key": r"HRKU-[\w-]{36,}",
    "Fly token": r"fo1_[\w-]{43}|fm[12][ar]?_[A-Za-z0-9+/]{100,}=*",
    "Netlify token": r"nf[pcoub]_@{36,}",
    "Vercel token": r"vc[pikar]_[\w-]{50,}",
    "Supabase key": r"sbp_[0-9a-f]{40}|sb_secret_[\w-]{22,}",
    "PlanetScale token": r"pscale_(?:tkn|pw|oauth)_[\w-]{32,}",
    "Databricks token": r"dapi[0-9a-f]{32}(?:-\d)?",
    "GitHub token": r"gh[pousr]_@{30,}|github_pat_\w{40,}",
    "GitLab token": r"gl(?:pat|dt|rt|ptt|ft|cbt|oas|agent)-[\w-]{20,}(?:\.\w\w)?(?:\.\w{9})?",
    "Atlassian token": r"AT[AC]TT3[\w=-]{100,}",
    "npm token": r"npm_@{36,}",
    "PyPI token": r"pypi-Ag[\w-]{50,}",
    "RubyGems key": r"rubygems_[0-9a-f]{48}",
    "Docker token": r"dckr_[po]at_[\w-]{27,}",
    "Vault token": r"hv[sbr]\.[\w-]{24,}",
    "Terraform token": r"@{14}\.atlasv1\.[\w=-]{60,}",
    "Pulumi token": r"pul-[0-9a-f]{40}",
    "Doppler token": r"dp\.(?:pt|st|sa|ct)\.(?:[\w-]{1,35}\.)?@{40,}",
    "1Password token": r"ops_eyJ[\w+/-]{100,}=*",
    "1Password key": r"A3-[A-Z0-9]{6}-[A-Z0-9-]{29,30}\b",
    "Tailscale key": r"tskey-[a-z]{3,8}-[\w-]{24,}",
    "age key": r"AGE-SECRET-KEY-1[A-Z0-9]{58}",
    "Grafana token": r"glsa_\w{41}|glc_[A-Za-z0-9+/]{32,}=*",
    "Sentry token": r"sntry[su]_[\w+/=]{60,}",
    "New Relic key": r"NRAK-[A-Z0-9]{27}",
    "Postman key": r"PMAK-[0-9a-f-]{59}",
    "Slack token": r"(?:xoxe\.)?(?:xox[abceoprs]|xapp)-\d[\w-]{16,}|xoxd-[\w+/%]{40,}=*",
    "Telegram token": r"(?:bot)?\d{8,12}:AA[\w-]{32,}",
    "Discord token": r"[MNO][\w-]{23,25}\.[G-Z][\w-]{5}\.[\w-]{27,38}(?![\w-])",
    "Twilio key": r"SK[0-9a-f]{32}\b",
    "SendGrid key": r"SG\.[\w-]{20,}\.[\w-]{20,}",
    "Mailchimp key": r"[0-9a-f]{32}-us\d\d?\b",
    "Resend key": r"re_@{8}_@{24}\b",
    "Brevo key": r"xkeysib-[\w-]{64,}",
    "Stripe key": r"[sr]k_(?:live|test|prod)_@{16,}|whsec_[A-Za-z0-9+/]{24,}=*",
    "Square token": r"sq0(?:atp|csp)-[\w-]{22,}",
    "Shopify token": r"shp(?:at|ca|pa|ss)_[0-9a-fA-F]{32}",
    "Notion token": r"ntn_@{40,}|secret_@{43}\b",
    "Linear key": r"lin_(?:api|oauth)_@{40,}",
    "Figma token": r"figd_[\w-]{38,}",
    "Airtable token": r"pat@{14}\.[0-9a-f]{64}",
    "JSON web token": r"eyJ[\w-]{8,}+={0,2}(?:\.[\w-]*+={0,2}){1,3}\.[\w-]++",
    "Slack webhook": r"hooks\.slack\.com/[a-z]+/[\w/-]{30,}",
    "Discord webhook": r"discord(?:app)?\.com/api/webhooks/[\w/-]{60,}",
}
_KINDS = list(TOKENS)

# Names in code can start like some of these, so what follows one must also look random.
PREFIXES = """
    AIK_CI_ apify_api_ apk_user_ AQ.Ab8 AstraCS: BBDC- bedrock-api-key- bkps_ bkua_ CCDB1_ CCIPAT_
    CCIPRJ_ cfut_ CLOJARS_ cog_ csa_ csk- ddo_ ddp_ dt0c01. duffel_ dvc_server_ essu_ eyJrIjoi
    fio-u- FLWSECK- glffct- glimt- glsoat- lip_ llx- mlsn. napi_ nyk_ os_v2_ p8e- pa- packagist_
    pdl_live_apikey_ phx_ pina_ PMAT- pnu_ polar_at_ polar_oat_ polar_pat_ rdme_ rnd_ rootly_ rpa_
    samsara_api_ sgp_ sha256~ shippo_live_ sk_car_ SWMKEY-1- SWMTKN-1- tgp_v1_ tk-us- ucat_ unkey_
    vtwn_ waka_ wandb_v1_ xnd_production_ zpka_
"""

# A token starts a word. An escape such as `\n` or `%3D`, or a terminal's colour, may precede it.
_WORD_START = (
    r"(?:(?<![\w-])|(?<=\\[nrt])|(?<=%[0-9A-F]{2})|(?<=[\[;]\dm)|(?<=[\[;]\d\dm))"
    r"[_-]{0,2}"  # A diff's minus sign, or Markdown's emphasis.
)
_STRETCH = re.compile(r"[\w.+/=:~%\\\[;-]{18,}", re.ASCII)
_TOKEN = re.compile(
    rf"{_WORD_START}(?=[\w.+/:~-]{{18}})"
    f"(?:{'|'.join(f'({shape})' for shape in TOKENS.values())})".replace("@", r"[^\W_]"),
    re.ASCII,
)
_PREFIXED = re.compile(
    rf"{_WORD_START}(?P<prefix>{'|'.join(map(re.escape, PREFIXES.split()))})"
    r"(?P<rest>[\w-]{20,}(?:[.+/][\w-]{16,})*=*)",
    re.ASCII,
)
# Neither a UUID nor a name such as `rnd_x509_v3_id` has a part this long, or mixes letter cases.
_UNLIKE_A_NAME = re.compile("[A-Za-z0-9]{14}|[a-z][A-Z]")

_BASE64 = "[A-Za-z0-9+/=]"
# By chance, an image in base64 may have a token's prefix after one of its `+` or `/`.
_INSIDE_BASE64 = re.compile(r"(?<=[A-Za-z0-9+/]{128})")
_PRIVATE_KEY = re.compile(
    r"-----BEGIN [A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----"
    r"(?:(?P<body>(?:[^-]++|-(?!----))*+)-----END [A-Z0-9 ]{0,40}-----"
    rf"|(?:(?:[\s\"'>#]|\\{{1,2}}[rn]){{1,40}}+{_BASE64}{{16,}}+)++)"  # It was cut short.
)
# Code that names both markers has other things between them.
_KEY_BODY = re.compile(rf"{_BASE64}{{40}}|\A[\s\\]++\w[\w\s\\+/=.]{{8,}}+\Z")

_DIGITS = re.compile(r"\d[\d \u00a0.-]{12,}\d", re.ASCII)
_CARD = re.compile(
    r"(?:(?<![\w/+-])|(?<=\\[nrt])|(?<=[A-Za-z]-))(?<!\d\.)"
    r"(?=(\d{14,19}|\d{4}([ \u00a0.-])(?:\d{4}\2\d{4}\2\d{4}|\d{6}\2\d{4,5}))(?!\w|[.-]\d))",
    re.ASCII,
)
_ISSUED = re.compile(
    r"4\d{15}"  # Visa
    r"|(?:5[1-5]\d\d|222[1-9]|22[3-9]\d|2[3-6]\d\d|27[01]\d|2720)\d{12}"  # Mastercard
    r"|3[47]\d{13}"  # American Express
    r"|(?:6011|64[4-9]\d|65\d\d|352[89]|35[3-8]\d|220[0-4])\d{12}"  # Discover, JCB, Mir
    r"|3(?:0[0-5]|[689]\d)\d{11}"  # Diners Club
    r"|62\d{14,17}"  # UnionPay
)


def find(text: str) -> Iterator[tuple[int, int, str]]:
    # The large patterns are slow, so they read only the stretches that are long enough.
    for stretch in _STRETCH.finditer(text):
        for start, end, kind in _tokens(text, *stretch.span()):
            if not _INSIDE_BASE64.match(text, start):
                yield start, end, kind
    for key in _PRIVATE_KEY.finditer(text):
        if key["body"] is None or _KEY_BODY.search(key["body"]):
            yield *key.span(), "private key"
    for stretch in _DIGITS.finditer(text):
        for card in _CARD.finditer(text, stretch.start(), stretch.end() + 2):
            digits = re.sub(r"\D", "", card[1])
            if _ISSUED.fullmatch(digits) and _passes_luhn(digits):
                yield *card.span(1), "card number"


def _tokens(text: str, start: int, end: int) -> Iterator[tuple[int, int, str]]:
    for token in _TOKEN.finditer(text, start, end):
        group = token.lastindex or 0
        yield *token.span(group), _KINDS[group - 1]
    for token in _PREFIXED.finditer(text, start, end):
        if _UNLIKE_A_NAME.search(token["rest"]) and looks_random(token["rest"]):
            yield token.start("prefix"), token.end(), "API key"


def _passes_luhn(digits: str) -> bool:
    """The checksum that every card number has, and one other number in ten."""
    backwards = list(map(int, reversed(digits)))
    doubled = (sum(divmod(2 * digit, 10)) for digit in backwards[1::2])
    return (sum(backwards[::2]) + sum(doubled)) % 10 == 0
