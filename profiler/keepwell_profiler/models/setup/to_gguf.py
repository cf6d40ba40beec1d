"""Turns a Llama-architecture chat model in safetensors into a 4-bit GGUF file."""

import ctypes
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import llama_cpp
import numpy as np
from safetensors import safe_open

from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.models.engine import silence_llama
from keepwell_profiler.models.folder import GGUF
from keepwell_profiler.models.threads import thread_count

_PRE_TOKENIZERS = {("Digits", "ByteLevel"): "smollm", ("ByteLevel",): "gpt-2"}


def check_convertible(source: Path) -> None:
    """Needs only the small files, so that a refusal comes before the weights are downloaded."""
    config = _json(source / "config.json")
    rope = config.get("rope_scaling") or config.get("rope_parameters") or {}
    plain = config.get("model_type") == "llama" and rope.get("rope_type", rope.get("type", "default")) == "default"
    if not (plain and (source / "tokenizer.json").exists() and _pre_tokenizer(_json(source / "tokenizer.json"))):
        raise KeepwellError(
            "Keepwell converts only plain Llama-architecture models with a GPT-2 style tokenizer, such as SmolLM2. "
            "Name a GGUF file of this model instead."
        )


def convert_chat(source: Path, target: Path) -> None:
    check_convertible(source)
    config = _json(source / "config.json")
    full = target / "full.gguf"
    writer = gguf.GGUFWriter(full, "llama")
    _describe(writer, config)
    _add_tokenizer(writer, source, config)
    # The weights are read twice so that only one tensor is ever in memory.
    for name, tensor in _tensors(source, config):
        writer.add_tensor_info(name, tensor.shape, tensor.dtype, tensor.nbytes)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    for _, tensor in _tensors(source, config):
        writer.write_tensor_data(tensor)
    writer.close()

    silence_llama()
    options = llama_cpp.llama_model_quantize_default_params()
    options.ftype = llama_cpp.LLAMA_FTYPE_MOSTLY_Q4_K_M
    options.nthread = thread_count()
    if llama_cpp.llama_model_quantize(bytes(full), bytes(target / GGUF), ctypes.byref(options)):
        raise KeepwellError("The chat model could not be quantised. Check that the disk is not full.")
    full.unlink()


def _json(path: Path) -> Any:
    return json.loads(path.read_text("utf-8"))


def _pre_tokenizer(tokenizer: Any) -> str:
    splitting = tokenizer.get("pre_tokenizer") or {}
    return _PRE_TOKENIZERS.get(tuple(step.get("type") for step in splitting.get("pretokenizers", [splitting])), "")


def _describe(writer: gguf.GGUFWriter, config: Any) -> None:
    heads = config["num_attention_heads"]
    head_size = config.get("head_dim") or config["hidden_size"] // heads
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(config.get("num_key_value_heads", heads))
    writer.add_key_length(head_size)
    writer.add_value_length(head_size)
    writer.add_rope_dimension_count(head_size)
    writer.add_rope_freq_base(config.get("rope_parameters", config).get("rope_theta", 10_000))
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_vocab_size(config["vocab_size"])


def _add_tokenizer(writer: gguf.GGUFWriter, source: Path, config: Any) -> None:
    tokenizer = _json(source / "tokenizer.json")
    tokens = [f"[PAD{number}]" for number in range(config["vocab_size"])]
    kinds = [gguf.TokenType.UNUSED] * len(tokens)
    for text, number in tokenizer["model"]["vocab"].items():
        tokens[number], kinds[number] = text, gguf.TokenType.NORMAL
    for added in tokenizer["added_tokens"]:
        tokens[added["id"]] = added["content"]
        kinds[added["id"]] = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_pre_tokenizer(tokenizer))
    writer.add_token_list(tokens)
    writer.add_token_types(kinds)
    writer.add_add_bos_token(False)  # a chat template that wants one writes it
    gguf.SpecialVocab(source, load_merges=True).add_to_gguf(writer, quiet=True)


def _tensors(source: Path, config: Any) -> Iterator[tuple[str, np.ndarray]]:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = config["num_attention_heads"]
    rotated = {"q_proj.weight": heads, "k_proj.weight": config.get("num_key_value_heads", heads)}
    for shard in sorted(source.glob("*.safetensors")):
        with safe_open(shard, "pt") as weights:
            for name in weights.offset_keys():
                tensor = weights.get_tensor(name)
                tensor = (tensor.float() if tensor.ndim == 1 else tensor.half()).numpy()
                if count := rotated.get(".".join(name.split(".")[-2:])):
                    # llama.cpp rotates neighbouring dimensions, where transformers rotates the two halves of a head.
                    tensor = tensor.reshape(count, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
                if known := names.get_name(name, try_suffixes=(".weight", ".bias")):
                    yield known, tensor
