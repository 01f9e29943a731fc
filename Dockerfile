ARG BASE_IMAGE=python:3.13-slim

# The base has no C compiler, so the solver is built with zig, which stays in this stage.
FROM ${BASE_IMAGE} AS build
RUN python3 -m venv /opt/uv && /opt/uv/bin/pip install --no-cache-dir "uv==0.13.*"
ENV UV_PROJECT_ENVIRONMENT=/opt/kabal UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /src
COPY pyproject.toml uv.lock ./
RUN /opt/uv/bin/uv sync --quiet --frozen --no-dev --no-install-project
COPY . .
RUN /opt/uv/bin/uv sync --quiet --frozen --no-dev --no-editable

FROM ${BASE_IMAGE}
COPY --from=build /opt/kabal /opt/kabal
# A new volume takes this folder's mode, and must be writable by whichever user id the host picks.
RUN mkdir -m 0777 /data
ENV PATH=/opt/kabal/bin:$PATH KABAL_HOST=0.0.0.0 KABAL_DATABASE_URL=sqlite:////data/kabal.db
USER 10001:10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s --start-period=15s CMD ["kabal", "health"]
ENTRYPOINT ["kabal"]
