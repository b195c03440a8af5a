FROM python:3.13-slim

RUN useradd --system --uid 10001 --home-dir /data stammtisch && install -d -o stammtisch /data

COPY . /tmp/source
RUN pip install --no-cache-dir "/tmp/source[postgres]" && rm -r /tmp/source

USER 10001
# The database, its backups and matplotlib's font cache all go here.
WORKDIR /data
VOLUME /data
ENV PYTHONUNBUFFERED=1

ENTRYPOINT ["stammtisch"]
CMD ["run"]
