from tests.embed.tiny import TinyBert
from tests.support.openai_mock import OpenAIMock


def test_the_multilingual_model_is_chosen_once(cli):
    cli("record", "Der Hund schläft", "--embedder", "multilingual")
    cli("record", "Die Steuern sind fällig")
    assert "Hund" in cli("search", "sleeping dog", "-k", "1")


def test_hf_takes_a_folder_and_names_a_missing_one(cli, tmp_path):
    assert "no model folder" in cli.error("record", "a", "--embedder", "hf:./model")
    TinyBert(tmp_path / "model")
    cli("record", "a b", "--embedder", "hf:./model")
    assert "a b" in cli("search", "c", "--mode", "vector")


def test_prefixes_reach_the_endpoint(cli):
    prefixes = ("--query-prefix", "q: ", "--document-prefix", "d: ")
    assert "goes with" in cli.error("record", "tea", *prefixes)
    with OpenAIMock() as mock:
        model = ("--embedder", "openai:m", "--dimension", "8", "--base-url", mock.url)
        cli("record", "tea", *model, *prefixes)
        cli("search", "drink")
    assert [request.body["input"] for request in mock.requests[-2:]] == [["d: tea"], ["q: drink"]]
