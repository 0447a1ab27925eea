"""Libraries that the tests cannot run. Each result was read from the library's source."""

import pytest

from enclint import api

JAVA = """import java.io.*; import java.nio.charset.StandardCharsets; import com.google.common.io.Files; import okhttp3.*;
import org.springframework.core.io.Resource; import org.springframework.core.io.support.*;
class A { Object use(File file, Resource resource, OkHttpClient client, Request request) throws Exception { %s } }
"""


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("return PropertiesLoaderUtils.loadProperties(new EncodedResource(resource));", ("default-charset", False)),
        ("return new String(client.newCall(request).execute().body().bytes());", ("default-charset", None)),
        (
            "Writer out = Files.newWriter(file, StandardCharsets.UTF_8); out.write(file.getName()); out.close();"
            'return Files.readFirstLine(file, java.nio.charset.Charset.forName("windows-1252"));',
            ("charset-mismatch", False),
        ),
    ],
)
def test_java(body, expected):
    findings = api.lint_text(JAVA % body, "A.java", isolated=True).findings
    assert [(item.rule, item.fix and item.fix.safe) for item in findings] == [expected]


@pytest.mark.parametrize("module", ["s3fs", "s3fs.core"])
def test_a_bucket_is_read_as_text_only_where_the_mode_says_so(module):
    code = f"from {module} import S3FileSystem\nS3FileSystem().open(path)\nS3FileSystem().open(path, 'r')\n"
    assert [item.place.line for item in api.lint_text(code, "a.py", isolated=True).findings] == [3]
