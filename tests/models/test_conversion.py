"""Tiny random models are converted, and compared with what their own libraries compute."""

import json

import numpy as np
import pytest

from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.models import Message, Role, embedder

TEXTS = ["I walk the dog every morning.", "Rent is due."]


def test_an_embedder_keeps_its_own_pooling_and_prompts(models_folder, tmp_path):
    import torch
    from sentence_transformers import SentenceTransformer
    from sentence_transformers.sentence_transformer.modules import Dense, Pooling, Transformer
    from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

    from keepwell_profiler.models.setup.to_onnx import convert_embedder

    torch.manual_seed(0)
    size = {"hidden_size": 64, "intermediate_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2}
    BertModel(BertConfig(**size, initializer_range=0.1)).save_pretrained(tmp_path / "bert")
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_file=str(models_folder / "embedder/tokenizer.json"), pad_token="[PAD]"
    )
    tokenizer.save_pretrained(tmp_path / "bert")
    modules = [Transformer(str(tmp_path / "bert"), max_seq_length=32), Pooling(64, "max"), Dense(64, 24)]
    reference = SentenceTransformer(modules=modules, prompts={"query": "question: "}, device="cpu")
    reference.save(str(tmp_path / "source"), create_model_card=False)

    convert_embedder(tmp_path / "source", tmp_path)

    for query, encode in ((False, reference.encode_document), (True, reference.encode_query)):
        (ours,) = embedder._embed(tmp_path, "", TEXTS, query)
        assert (ours * encode(TEXTS, normalize_embeddings=True)).sum(axis=1).min() > 0.995


def test_a_converted_chat_model_computes_what_transformers_does(tmp_path):
    import torch
    from tokenizers import Tokenizer, models, pre_tokenizers, trainers
    from transformers import LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast

    from keepwell_profiler.models.engine import Engine
    from keepwell_profiler.models.setup.to_gguf import convert_chat

    backend = Tokenizer(models.BPE())
    backend.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    backend.train_from_iterator(TEXTS, trainers.BpeTrainer(special_tokens=["<s>", "</s>"], initial_alphabet=alphabet))
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=backend, bos_token="<s>", eos_token="</s>")
    tokenizer.chat_template = (
        "{% for m in messages %}{% if m.role == 'system' %}{{ raise_exception('no system turn') }}{% endif %}"
        "<s>{{ m.content }}</s>{% endfor %}<s>"
    )
    tokenizer.save_pretrained(tmp_path)
    torch.manual_seed(0)
    size = {"hidden_size": 256, "intermediate_size": 256, "num_attention_heads": 4, "num_key_value_heads": 2}
    config = LlamaConfig(**size, num_hidden_layers=1, vocab_size=len(tokenizer), initializer_range=0.08)
    (reference := LlamaForCausalLM(config)).save_pretrained(tmp_path)

    convert_chat(tmp_path, tmp_path)

    engine = Engine(tmp_path / "model.gguf")
    prompt = engine.template.prompt([Message(Role.SYSTEM, TEXTS[0]), Message(Role.USER, TEXTS[1])])
    assert list(prompt.tokens) == tokenizer.encode(f"<s>{TEXTS[0]}\n\n{TEXTS[1]}</s><s>")
    list(engine.read(prompt))
    expected = reference(torch.tensor([prompt.tokens])).logits[0, -1].detach().numpy()
    assert np.corrcoef(engine._logits(-1), expected)[0, 1] > 0.9  # 4 bits cost random weights about 0.05


def test_another_architecture_is_refused_with_advice(tmp_path):
    from keepwell_profiler.models.setup.to_gguf import check_convertible

    (tmp_path / "config.json").write_text(json.dumps({"model_type": "qwen2"}))
    with pytest.raises(KeepwellError, match="Name a GGUF file"):
        check_convertible(tmp_path)
