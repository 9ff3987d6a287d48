#include "app/net/sodium_cryptography.h"

#include "app/files/user_files.h"
#include "core/base/text.h"

#include <sodium.h>

#include <stdexcept>

namespace roulis {

static_assert(sizeof(Secret) == crypto_auth_hmacsha256_BYTES);

SodiumCryptography::SodiumCryptography() {
    if (sodium_init() < 0)
        throw std::runtime_error("libsodium cannot start");
}

Secret SodiumCryptography::randomSecret() {
    Secret secret;
    randombytes_buf(secret.data(), secret.size());
    return secret;
}

Secret SodiumCryptography::sign(std::string_view password, const Secret& nonce) const {
    crypto_auth_hmacsha256_state state;
    crypto_auth_hmacsha256_init(&state, reinterpret_cast<const unsigned char*>(password.data()),
                                password.size());
    crypto_auth_hmacsha256_update(&state, nonce.data(), nonce.size());
    Secret signature;
    crypto_auth_hmacsha256_final(&state, signature.data());
    return signature;
}

bool SodiumCryptography::areEqual(const Secret& first, const Secret& second) const {
    return crypto_verify_32(first.data(), second.data()) == 0;
}

std::string secretText(const Secret& secret) {
    std::array<char, 2 * sizeof(Secret) + 1> digits{};
    return sodium_bin2hex(digits.data(), digits.size(), secret.data(), secret.size());
}

std::optional<Secret> parseSecret(std::string_view text) {
    Secret secret;
    if (text.size() != 2 * secret.size() || sodium_hex2bin(secret.data(), secret.size(), text.data(),
                                                           text.size(), nullptr, nullptr, nullptr) != 0)
        return std::nullopt;
    return secret;
}

Result<std::string> readPasswordFile(const std::string& path) {
    const Result<std::string> text = asInput(path, readFile(path, 4096));
    if (!text)
        return text.failure();
    const std::vector<std::string_view> lines = splitLines(*text);
    if (lines.empty() || lines[0].empty())
        return fail(say("password.empty"_id, "its first line must hold the password, and is empty").at(path));
    return std::string(lines[0]);
}

} // namespace roulis
